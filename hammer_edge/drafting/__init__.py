"""Cheap guesses at a model's answer. A wrong guess costs a little time, and can never change a call."""
