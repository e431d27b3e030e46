"""What an assistant does around a decision: asking, following up, telling the time, and finding words."""
