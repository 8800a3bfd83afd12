"""Leading a learner on: the ladder, and the buttons that say what to do next."""
