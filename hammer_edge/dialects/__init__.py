"""How a model family is shown tools and writes calls, and how text becomes its tokens."""
