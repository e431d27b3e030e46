"""The general model: its adapter, and the recipe that trains it on the corpus."""
