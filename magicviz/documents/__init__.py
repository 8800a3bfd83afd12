"""What can be on show: each kind of document, and the running orders that list them. No Qt."""
