"""The app's tools: defining them, showing them to a model, and running them."""
