"""Events, the timeline and the mathematics of a board. No Qt."""
