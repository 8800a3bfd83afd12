"""Lessons on why it works. Each file has a generator of events and the lesson that shows them."""
