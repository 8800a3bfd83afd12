"""The mathematics of a board: its cells and shape, and reading and judging a square. No Qt."""
