"""One file for each lesson on why it works: its generator, its words and its entry. No Qt."""
