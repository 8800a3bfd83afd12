"""Presenting: the audience's screen, what a press does, and running orders."""
