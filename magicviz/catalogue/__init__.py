"""Every method and topic, and the one place that decides whether a request fits them. No Qt."""
