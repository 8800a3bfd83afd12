"""The running order that is open: editing it, its panel, its file, and its unsaved draft."""
