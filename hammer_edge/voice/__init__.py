"""Spoken requests: audio in, calls out. Listening needs the `voice` extra."""

from hammer_edge.voice.audio import microphone, read_audio
from hammer_edge.voice.listener import Exchange, Listener
from hammer_edge.voice.recognizer import Recognizer

__all__ = ["Exchange", "Listener", "Recognizer", "microphone", "read_audio"]
