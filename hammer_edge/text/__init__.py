"""Text as words, numbers, quantities and names, in any language that has a data file."""
