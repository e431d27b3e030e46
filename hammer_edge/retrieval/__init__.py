"""Finding what fits a request by its words: tools, and examples."""
