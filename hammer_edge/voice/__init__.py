"""Audio in, calls out."""
