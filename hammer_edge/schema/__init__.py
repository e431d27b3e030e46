"""JSON Schema: reading it as people write it, taking it apart, and validating against it."""
