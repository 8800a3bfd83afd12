"""Events, and the timeline that records them as steps. No Qt."""
