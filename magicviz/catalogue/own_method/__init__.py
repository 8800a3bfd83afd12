"""A method in a file of the user's own: loading it, running it, and checking what it yields."""
