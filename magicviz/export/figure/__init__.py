"""A figure for a book or a handout: some boards at one size, cropped tight, with labels."""
