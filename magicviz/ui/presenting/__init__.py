"""Presenting: the audience's view, its screen, and what the presenter sees beside it."""
