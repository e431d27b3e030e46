"""The old place of `hammer_edge.text.languages`, until the tuner imports the new one."""

from hammer_edge.text.languages import OTHER, Language, detect_language, known_languages

__all__ = ["OTHER", "Language", "detect_language", "known_languages"]
