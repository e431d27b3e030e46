"""Text to token ids, keeping a template's special tokens apart from the same characters in anyone else's text."""

import ctypes
import json
import platform
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from hammer_edge.dialects.bpe import BytePairEncoder
from hammer_edge.errors import BundleError

# A noncharacter. It goes inside a special token's spelling in untrusted text, and comes out before encoding.
GUARD = "\ufdd0"
_GUARDS = re.compile(f"{GUARD}|{re.escape(ascii(GUARD)[1:-1])}")  # Some templates print Python's repr.


class Tokenizer:
    """`path` is a tokenizer.json with no added tokens, so that it can only ever produce plain text."""

    def __init__(self, path: Path, special_tokens: Mapping[str, int], leading_space: str = "never") -> None:
        try:
            self.encode_plain = _plain_encoder(path)
        except Exception as error:
            raise BundleError(f"The tokenizer {path} cannot be read ({error}). Export the model again.") from error
        self._special_ids = dict(special_tokens)
        self._leading_space = leading_space
        spellings = sorted((text for text in special_tokens if len(text) > 1), key=len, reverse=True)
        either = "|".join(map(re.escape, spellings)) or "(?!)"
        self._special = re.compile(f"({either})")
        self._special_start = re.compile(f"(?={either})(.)", re.DOTALL)

    def guard(self, value: Any) -> Any:
        """Text, or a JSON value holding text, changed so that `encode` finds no special token in it."""
        if isinstance(value, str):
            return self._special_start.sub(rf"\1{GUARD}", value.encode(errors="replace").decode())
        if isinstance(value, dict):
            return {self.guard(key): self.guard(member) for key, member in value.items()}
        return [self.guard(item) for item in value] if isinstance(value, list) else value

    @staticmethod
    def unguard(text: str) -> str:
        return _GUARDS.sub("", text) if GUARD in text or "\\u" in text else text

    def encode(self, text: str, *, continues: bool = False) -> list[int]:
        """The ids of a prompt, or of text that `continues` one."""
        ids: list[int] = []
        for index, piece in enumerate(self._special.split(text)):
            if index % 2:
                ids.append(self._special_ids[piece])
            elif piece:
                # SentencePiece models expect a space at the start, and some of them after each special token.
                first = index == 0
                spaced = not continues and self._leading_space != "never" if first else self._leading_space == "always"
                ids += self.encode_plain(" " * spaced + self.unguard(piece))
        return ids


def _plain_encoder(path: Path) -> Callable[[str], list[int]]:
    """For text in which nothing is special."""
    try:
        import tokenizers
    except ImportError:
        return BytePairEncoder(json.loads(path.read_bytes())).encode
    loaded = tokenizers.Tokenizer.from_str(path.read_text(encoding="utf-8"))
    ready = loaded.compile() if hasattr(loaded, "compile") else loaded  # tokenizers 1.0 encodes only after compiling.
    _give_back_freed_memory()
    return lambda text: list(ready.encode(text).ids)


def _give_back_freed_memory() -> None:
    """Parsing a vocabulary of 100,000 tokens leaves 35 MB of holes in glibc's heap, which it would keep."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
