"""A checkpoint's tokenizer, as the bundle's plain tokenizer and its table of each token's bytes."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hammer_edge.dialects.bpe import BYTE_LETTERS, components
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.tokenizer import Tokenizer
from hammer_edge.engine.bundle import TOKENIZER, VOCABULARY
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.errors import ExportError
from hammer_edge_export.source import Source

_SPACE = "▁"
_BYTE_PIECE = re.compile(r"<0x([0-9A-Fa-f]{2})>")
_RESERVED = re.compile(r"<unused\d+>")
# If a template writes one of these, the model ends its turn with it.
_TURN_ENDS = ("<|im_end|>", "<|eot_id|>", "<end_of_turn>", "<start_function_response>")


@dataclass(frozen=True)
class WrittenTokenizer:
    codec: Codec
    special_tokens: dict[str, int]
    leading_space: str


def named_token(source: Source, role: str) -> str:
    """The text of `bos_token` or `eos_token`; empty if the model has none."""
    settings = source.json("special_tokens_map.json") | source.json("tokenizer_config.json")
    token = settings.get(role)
    if role not in settings:
        wanted = source.json("config.json").get(f"{role}_id")
        token = next((item for item in source.json(TOKENIZER).get("added_tokens", ()) if item["id"] == wanted), None)
    return str(token.get("content", "") if isinstance(token, dict) else token or "")


def write_tokenizer(source: Source, dialect: Dialect, folder: Path) -> WrittenTokenizer:
    spec = source.json(TOKENIZER)
    if not isinstance(spec.get("model"), dict) or "vocab" not in spec["model"]:
        raise ExportError(
            f"{source.name} has no usable {TOKENIZER}. Make one with transformers: "
            "AutoTokenizer.from_pretrained(folder).save_pretrained(folder)."
        )
    ids = spec["model"]["vocab"]
    ids = ids if isinstance(ids, dict) else {entry[0]: index for index, entry in enumerate(ids)}
    listed = source.json("tokenizer_config.json").get("added_tokens_decoder", {})
    added = [*({"id": int(token)} | entry for token, entry in listed.items()), *spec.get("added_tokens", ())]
    special = {entry["content"]: entry["id"] for entry in added}
    special |= {
        text: ids[text] for text in (dialect.bos_token, dialect.eos_token) if text in ids.keys() - special.keys()
    }

    config = source.json("config.json")
    size = config.get("vocab_size") or config.get("text_config", {}).get("vocab_size", 0)
    if max(ids.values()) >= size:
        raise ExportError(f"The tokenizer has more tokens than the model's {size}. Use the model's own tokenizer.")
    special = {text: token for text, token in special.items() if token < size}
    pieces, to_bytes = [b""] * size, _piece_reader(spec)
    for text, token in ids.items():
        pieces[token] = to_bytes(text)
    # Gemma adds runs of spaces, which its merges also make. They are ordinary text.
    special = {text: token for text, token in special.items() if text.strip(_SPACE)}
    for text, token in special.items():
        # Of the added tokens, an answer may hold only those that its syntax is written in.
        pieces[token] = text.encode() if text in dialect.syntax.markers or text.isspace() else b""
    # Gemma also reserves thousands of tokens, and looking for each in every text would be slow.
    special = {
        text: token for text, token in special.items() if not _RESERVED.fullmatch(text) or text in dialect.template
    }

    leading_space = _take_out_leading_space(spec)
    plain: dict[str, Any] = spec | {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    (folder / TOKENIZER).write_text(json.dumps(plain, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    vocabulary = Vocabulary(pieces)
    vocabulary.save(folder / VOCABULARY)
    tokenizer = Tokenizer(folder / TOKENIZER, special, leading_space)
    codec = Codec(dialect, tokenizer, vocabulary, _stop_tokens(source, dialect, special, size))
    return WrittenTokenizer(codec, special, leading_space)


def _stop_tokens(source: Source, dialect: Dialect, special: dict[str, int], size: int) -> list[int]:
    """Checkpoints name their end tokens in three places, and often disagree."""
    found = [special.get(dialect.eos_token), *(special.get(text) for text in _TURN_ENDS if text in dialect.template)]
    if dialect.syntax.signal:
        found.append(special.get("<|eom_id|>"))  # Llama ends this way where it began with its signal.
    for filename in ("generation_config.json", "config.json"):
        given = source.json(filename).get("eos_token_id")
        found += given if isinstance(given, list) else [given]
    if stop := sorted({token for token in found if isinstance(token, int) and 0 <= token < size}):
        return stop
    raise ExportError(f"{source.name} names no end-of-sequence token. Set eos_token_id in generation_config.json.")


def _piece_reader(spec: dict[str, Any]) -> Callable[[str], bytes]:
    if any(part["type"] == "ByteLevel" for key in ("pre_tokenizer", "decoder") for part in components(spec.get(key))):
        table = {letter: byte for byte, letter in BYTE_LETTERS.items()}
        return lambda piece: piece.translate(table).encode("latin-1", errors="ignore")

    def sentencepiece(piece: str) -> bytes:
        byte = _BYTE_PIECE.fullmatch(piece)
        return bytes.fromhex(byte[1]) if byte else piece.replace(_SPACE, " ").encode()

    return sentencepiece


def _take_out_leading_space(spec: dict[str, Any]) -> str:
    """Stop the tokenizer adding a space to each text, since it must encode fragments too. Says when it did."""
    when = "never"
    for part in [*components(spec.get("normalizer")), *components(spec.get("pre_tokenizer"))]:
        if part["type"] == "Prepend":
            when = "always"
            part.clear()
            part.update(type="Sequence", normalizers=[])
        elif part["type"] == "Metaspace":
            scheme = part.get("prepend_scheme", "always") if part.pop("add_prefix_space", True) else "never"
            when, part["prepend_scheme"] = scheme if scheme != "never" else when, "never"
        elif part["type"] == "ByteLevel" and part.get("add_prefix_space"):
            when, part["add_prefix_space"] = "always", False
    return when
