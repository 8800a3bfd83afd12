"""Read a square as people really have it: typed, pasted, or saved by a spreadsheet."""
