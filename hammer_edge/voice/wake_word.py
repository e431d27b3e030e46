"""The phrase that asks for attention."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hammer_edge.errors import InputError
from hammer_edge.text.languages import known_languages
from hammer_edge.text.tokens import Token, read_tokens, words_of
from hammer_edge.text.words import similarity
from hammer_edge.voice.audio import needing_voice_extra
from hammer_edge.voice.features import RATE, Floats

# Where the transcript is the only evidence, it must sound the same but for a letter or so.
_LEAST_SIMILARITY = 0.7
_LEAST_SIMILARITY_OF_FIRST_WORD = 0.5
# A detector has already heard the phrase, and all that remains is to find it.
_LEAST_SIMILARITY_IF_DETECTED = 0.3
_MOST_WORDS_BEFORE = 2


class WakeWord:
    """`name` is one of microWakeWord's own phrases, the JSON file of another of its models, or any other phrase.

    For the last there is no detector, and the phrase is looked for in the transcript of everything that is said.
    """

    def __init__(self, name: str) -> None:
        with needing_voice_extra():
            from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model
        words = ["okay" if word == "ok" else word for word in words_of(name.replace("_", " "))]
        self._detector: Any = None
        if name.lower().endswith((".json", ".tflite")):
            self._detector = _detector_from_file(Path(name).with_suffix(".json"))
        elif "_".join(words) in {model.value for model in Model}:
            self._detector = MicroWakeWord.from_builtin(Model("_".join(words)))
        elif len("".join(words)) < 3:
            raise InputError(f"{name!r} is too short for a wake word. Use one such as 'okay nabu' or 'hey jarvis'.")
        self._features = MicroWakeWordFeatures()
        self.phrase = str(self._detector.wake_word) if self._detector else name.replace("_", " ").strip()
        self.reset()

    @property
    def has_detector(self) -> bool:
        return self._detector is not None

    def reset(self) -> None:
        if self._detector:
            self._detector.reset()
            self._features.reset()
            self.is_detected_in(np.zeros(2 * RATE, np.float32))  # A model is deaf until its memory has filled.

    def is_detected_in(self, frame: Floats) -> bool:
        """Takes every frame of the stream, in order."""
        if not self._detector:
            return False
        features = self._features.process_streaming((frame.clip(-1, 1) * 32767).astype("<i2").tobytes())
        return sum(bool(self._detector.process_streaming(own)) for own in features) > 0

    def request_in(self, text: str, was_detected: bool) -> str | None:
        """What follows the phrase, or None if the text does not open with it."""
        tokens, longest = read_tokens(text), len(words_of(self.phrase)) + 2
        candidates = [
            (similarity(text[first.start : last.end], self.phrase), -last.end)
            for index, first in enumerate(tokens[: _MOST_WORDS_BEFORE + 1])
            if was_detected or self._may_begin(tokens[:index], first)
            for last in tokens[index : index + longest]
        ]
        score, end = max(candidates, default=(0.0, 0))
        least = _LEAST_SIMILARITY_IF_DETECTED if was_detected else _LEAST_SIMILARITY
        return text[-end:].lstrip(" ,.;:!?-") if score >= least else None

    def _may_begin(self, before: Sequence[Token], first: Token) -> bool:
        """ "The computer" is spelled much like "hey computer", and holds "computer", but calls for neither."""
        opening = words_of(self.phrase)[0]
        is_like = similarity(first.text, opening) >= _LEAST_SIMILARITY_OF_FIRST_WORD or first.text[:2] == opening[:2]
        return is_like and not any(own.text in known.definite for own in before for known in known_languages().values())


def _detector_from_file(path: Path) -> Any:
    from pymicro_wakeword import MicroWakeWord

    try:
        # The library crashes on a model that it cannot load.
        with (path.parent / json.loads(path.read_bytes())["model"]).open("rb") as file:
            if file.read(8)[4:] != b"TFL3":
                raise ValueError("its model is not a TensorFlow Lite file")
        return MicroWakeWord.from_config(path)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is not a microWakeWord model ({error}). Name its JSON file, and keep the .tflite file beside it."
        ) from error
