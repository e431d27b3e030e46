"""Holding an answer against the words of its request."""
