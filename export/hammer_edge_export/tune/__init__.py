"""Fine-tuning a model on an app's tools."""
