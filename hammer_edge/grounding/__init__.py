"""What the words of a request say about tools and their arguments, judged without the model."""
