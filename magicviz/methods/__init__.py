"""The constructions: plain generators of events, with no words, colours or Qt."""
