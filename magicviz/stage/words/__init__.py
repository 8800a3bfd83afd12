"""Setting a frame's words: where each piece goes, and how it is drawn."""
