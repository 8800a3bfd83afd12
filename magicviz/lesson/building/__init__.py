"""The lesson of each method: its captions, its rule list and its marks."""
