"""One decision: the prepared tools, the search for the best answer, and its outcome."""
