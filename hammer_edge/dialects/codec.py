"""Everything that turns one model's text into tokens and back."""

from collections.abc import Sequence
from dataclasses import dataclass

from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.tokenizer import Tokenizer
from hammer_edge.engine.bundle import MANIFEST, TOKENIZER, VOCABULARY, Bundle
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.errors import BundleError


@dataclass(frozen=True)
class Codec:
    dialect: Dialect
    tokenizer: Tokenizer
    vocabulary: Vocabulary
    stop_tokens: Sequence[int]

    def encode_answer(self, text: str) -> list[int]:
        """Markers such as <tool_call> may be tokens of their own, but an answer never holds a control token."""
        tokens = self.tokenizer.encode(text, continues=True)
        return tokens if all(self.vocabulary.pieces[token] for token in tokens) else self.tokenizer.encode_plain(text)


def open_codec(bundle: Bundle) -> Codec:
    manifest = bundle.manifest
    try:
        dialect = Dialect.from_dict(manifest.dialect)
    except (KeyError, TypeError) as error:
        raise BundleError(f"{bundle.folder / MANIFEST} is damaged ({error}). Export the model again.") from error
    tokenizer = Tokenizer(bundle.folder / TOKENIZER, manifest.special_tokens, manifest.leading_space)
    vocabulary = Vocabulary.load(bundle.folder / VOCABULARY)
    if len(vocabulary.pieces) != manifest.vocabulary_size:
        raise BundleError(f"{bundle.folder / VOCABULARY} does not fit the manifest. Export the model again.")
    return Codec(dialect, tokenizer, vocabulary, manifest.stop_tokens)
