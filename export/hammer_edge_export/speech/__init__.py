"""Whisper to a speech bundle."""
