"""A method in a file of the user's own: loading it, running it, and checking what it yields."""

# The name in `sys.modules` of the file that was run last.
MODULE_NAME = "magicviz_own_method"
