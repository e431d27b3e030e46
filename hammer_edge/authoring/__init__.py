"""Help with writing tools: checking their schemas, and making up requests for them."""
