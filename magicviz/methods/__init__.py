"""One home for each method: its generator, its words and its entry. No Qt."""
