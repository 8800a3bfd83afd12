"""The default construction, and the goal, words and marks that the methods' lessons share."""
