"""Which language a conversation is in, when the app does not say."""

from collections.abc import Sequence

from hammer_edge.conversation.identifiers import plain_words
from hammer_edge.text.languages import OTHER, Language, detect_language, language_for
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool

# One small word is too little to go by: "die" and "la" are in English titles too.
_LEAST_SMALL_WORDS = 2


def language_of_turn(text: str, tools: Sequence[Tool], so_far: Language | None) -> Language:
    """That of the conversation so far, or else of the tools, unless the text is clearly in another."""
    usual = so_far or language_for(None, [tool.description for tool in tools])
    found, words = detect_language([text], usual), words_of(text)
    if found in (usual, OTHER):
        return usual
    evidence = sum(word in found.common and word not in usual.common for word in words)
    evidence += any(letter in found.letters for letter in text.lower() if not letter.isascii())
    # "Play La vie en rose" starts with a word of the tools.
    is_title = found.code != "en" and any(words[0] in plain_words(tool.name) for tool in tools)
    return found if evidence >= _LEAST_SMALL_WORDS and not is_title else usual
