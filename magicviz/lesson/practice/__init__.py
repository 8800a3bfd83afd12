"""Practice: the questions, what a wrong answer shows, and the score. No Qt."""
