"""Writing a lesson to files."""
