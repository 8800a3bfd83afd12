"""Squares with gaps: making them, solving them with reasons, and showing both. No Qt."""
