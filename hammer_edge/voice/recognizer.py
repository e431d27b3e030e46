"""One utterance's sound to its words."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex

from hammer_edge.engine.graphs import log_softmax
from hammer_edge.errors import InputError
from hammer_edge.files import StrPath
from hammer_edge.locks import fork_safe_lock
from hammer_edge.text.languages import known_languages, language_for
from hammer_edge.voice.expected import ExpectedWords
from hammer_edge.voice.features import HOP, RATE, Floats, log_mel
from hammer_edge.voice.network import POSITIONS, Decoding, Network, Window

LONGEST_SECONDS = POSITIONS * 2 * HOP // RATE

# Seconds of silence that are encoded in full after the speech. The second is tried if the first goes wrong.
_MARGINS = (1.5, 6.0)
_TOKENS_A_SECOND = 12  # Twice what quick speech takes, so only a model that repeats itself gets there.
_MOST_SECONDS_A_TOKEN = 0.8

_NAME_TOKENS, _SENTENCE_TOKENS = 64, 72  # Each token of a prompt costs time in every utterance.
_MOST_MISHEARD = 6
_CANDIDATES = 8
_SHORTEST_FAVOURED_WORD = 4  # "on" and "off" must win by their sound alone.
# Added to logits. Each is small beside the gap to a token that does not sound like what was said.
_WORD_BONUS = 2.0
_LANGUAGE_BONUS = 2.0
# Whisper's own test for silence, and its limit for a failed transcript.
_NO_SPEECH_CHANCE = 0.6
_LEAST_MEAN_LOG_CHANCE = -1.0
_DOUBTFUL_NO_SPEECH_CHANCE = 0.2  # whisper-base gave requests in babble under 0.1, and mere noise over 0.4.

_LAST_WORD = regex.compile(r"\p{L}*$")


class Transcript(NamedTuple):
    """The text is empty if no words could be made out."""

    text: str
    language: str


class _Attempt(NamedTuple):
    tokens: list[int]
    mean_log_chance: float


class Recognizer:
    """A loaded speech bundle. Any number of listeners may share it. `threads` and `backend` are as for `load`."""

    def __init__(self, path: StrPath, *, threads: int | None = None, backend: str = "auto") -> None:
        self._network = Network(Path(path), threads, backend)
        self._special = self._network.manifest.special_tokens
        self._lock = fork_safe_lock()

    def language_code(self, language: str) -> str:
        """Whisper's code for one such as "de-AT". Raises InputError if the model does not know the language."""
        known = self._network.manifest.language_tokens or {"en": 0}
        if (code := str(language).replace("_", "-").partition("-")[0].lower()) not in known:
            raise InputError(f"The speech model has no language {language!r}. Use one of: {' '.join(sorted(known))}.")
        return code

    def transcribe(
        self,
        sound: Floats,
        expected: ExpectedWords | None = None,
        language: str | None = None,
        margins: Sequence[float] = _MARGINS,
    ) -> Transcript:
        """`sound` is mono floats at 16 kHz. With no `language`, it is whichever of hammer-edge's own is heard."""
        seconds, expected = len(sound) / RATE, expected or ExpectedWords()
        if seconds > LONGEST_SECONDS:
            raise InputError(f"Whisper takes {LONGEST_SECONDS} seconds at a time. Feed longer audio to a Listener.")
        code = language and self.language_code(language)
        sound = sound / np.float32(2 * np.abs(sound).max(initial=1e-4))  # The same words at any volume.
        most = min(round((seconds + 1) * _TOKENS_A_SECOND), 224)
        with self._lock:
            for margin in margins:
                length = min(math.ceil((seconds + margin) * RATE / HOP / 2), POSITIONS)
                features = log_mel(sound, self._network.manifest.mel_bins, 2 * length)
                decoding = self._network.listen_to(features, Window.sampled(length))
                heard_code, no_speech = self._first_impression(decoding, expected)
                spoken = code or heard_code
                if no_speech > _DOUBTFUL_NO_SPEECH_CHANCE and not self._has_words(decoding, spoken, most):
                    return Transcript("", spoken)
                attempt = self._with_names(decoding, expected, spoken, most)
                if seconds - 1 < len(attempt.tokens) * _MOST_SECONDS_A_TOKEN and 0 < len(attempt.tokens) < most:
                    break
        least = _LEAST_MEAN_LOG_CHANCE if no_speech < _NO_SPEECH_CHANCE else _LEAST_MEAN_LOG_CHANCE / 2
        is_clear = len(attempt.tokens) < most and attempt.mean_log_chance > least
        return Transcript(self._network.text_of(attempt.tokens) if is_clear else "", spoken)

    def _first_impression(self, decoding: Decoding, expected: ExpectedWords) -> tuple[str, float]:
        """The language, and the chance that it is not speech. A prompt would sway both, so there is none yet."""
        logits = log_softmax(decoding.feed([self._special["startoftranscript"]])[0])
        scores = {
            code: logits[token] + _LANGUAGE_BONUS * (code in expected.languages)
            for code, token in self._network.manifest.language_tokens.items()
            if code in known_languages()
        }
        return max(scores, key=scores.__getitem__, default="en"), math.exp(logits[self._special["nospeech"]])

    def _has_words(self, decoding: Decoding, language: str, most: int) -> bool:
        """Given noise, Whisper reads its prompt back with confidence. So doubtful sound must make sense without one."""
        attempt = self._decode(decoding, "", ExpectedWords(), language, most)
        return len(attempt.tokens) < most and attempt.mean_log_chance > _LEAST_MEAN_LOG_CHANCE

    def _with_names(self, decoding: Decoding, expected: ExpectedWords, language: str, most: int) -> _Attempt:
        """Where not all names fit in the prompt, those that a first transcript sounds like are put into a second."""
        names = self._fitting(expected.names, _NAME_TOKENS)
        # A prompt in another language makes Whisper translate.
        is_same_language = language == expected.language_of_sentences
        sentences = self._fitting(expected.sentences, _SENTENCE_TOKENS) if is_same_language else []
        attempt = self._decode(decoding, _prompt(names, sentences), expected, language, most)
        if len(names) < len(expected.names):
            near = expected.misheard_in(self._network.text_of(attempt.tokens), language_for(language, ()))
            if set(near := near[:_MOST_MISHEARD]) - set(names):
                return self._decode(decoding, _prompt(near, sentences), expected, language, most)
        return attempt

    def _fitting(self, texts: Sequence[str], room: int) -> list[str]:
        for index, text in enumerate(texts):
            if (room := room - len(self._network.tokenize(f" {text.lower()}"))) < 0:
                return list(texts[:index])
        return list(texts)

    def _decode(self, decoding: Decoding, prompt: str, expected: ExpectedWords, language: str, most: int) -> _Attempt:
        """Whisper takes the prompt as what was said just before."""
        network, end = self._network, self._special["endoftext"]
        earlier = [self._special["startofprev"], *network.tokenize(prompt)[:200]] if prompt else []
        decoding.restart()
        new, total = [*earlier, *network.opening(language)], 0.0
        tokens: list[int] = []
        while len(tokens) < most:
            logits = decoding.feed(new)[0]
            logits[network.manifest.suppressed_tokens] = -np.inf
            chances = log_softmax(logits[: end + 1])
            begun = _LAST_WORD.findall(network.text_of(tokens[-8:]))[0].lower()
            candidates = sorted(np.argpartition(chances, -_CANDIDATES)[-_CANDIDATES:].tolist())
            token = max(candidates, key=lambda own: chances[own] + self._bonus(begun, own, expected))
            total += chances[token]
            if token == end:
                break
            tokens.append(token)
            new = [token]
        return _Attempt(tokens, total / (len(tokens) + 1))

    def _bonus(self, begun: str, token: int, expected: ExpectedWords) -> float:
        """For a token that is one of the app's words, or that carries the word so far on toward one."""
        if token == self._special["endoftext"]:
            return 0.0
        piece = self._network.pieces[token].decode(errors="replace").lower()
        if piece.startswith(" "):
            return _WORD_BONUS * (len(piece) > _SHORTEST_FAVOURED_WORD and expected.is_word(piece[1:]))
        return _WORD_BONUS * (len(begun + piece) >= _SHORTEST_FAVOURED_WORD and expected.begins_word(begun + piece))


def _prompt(names: Sequence[str], sentences: Sequence[str]) -> str:
    """Whisper copies a prompt's style.

    After a list with commas and capitals, it puts those inside the request. After terse phrases such as the tools'
    names, it leaves words out.
    """
    return "".join(f" {text}." for text in (" ".join(names).lower(), *sentences) if text)
