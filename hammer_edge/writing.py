"""Free text from a chat model, with no tools and no grammar."""

import codecs
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from hammer_edge.dialects.codec import Codec
from hammer_edge.engine.engine import Engine, Tokens
from hammer_edge.engine.graphs import Logits, Wanted

_SAMPLED_FROM = 40


@dataclass(frozen=True)
class Sampling:
    max_tokens: int
    temperature: float
    seed: int
    stop: Sequence[str]


def write_text(
    engine: Engine, codec: Codec, prompt: Tokens, sampling: Sampling, on_text: Callable[[str], object]
) -> tuple[int, bool]:
    """Hands on whole characters as they come. Returns the number of tokens, and whether the text came to its end."""
    rng, decoder = np.random.default_rng(sampling.seed), codecs.getincrementaldecoder("utf-8")("replace")
    writable = codec.vocabulary.first_bytes < 256
    writable[list(codec.stop_tokens)] = True
    # Text that may be the start of a stop string is held back.
    tokens, held, most_held = prompt, "", max(map(len, sampling.stop), default=1) - 1
    engine.begin((), prompt)
    for count in range(1, sampling.max_tokens + 1):
        (logits,) = engine.score(tokens, [Wanted(len(tokens) - 1)])
        token = _sample(np.where(writable, np.nan_to_num(logits), -np.inf), sampling.temperature, rng)
        tokens += (token,)
        held += decoder.decode(codec.vocabulary.pieces[token])
        ends = [held.index(text) for text in sampling.stop if text in held]
        is_finished = bool(ends) or token in codec.stop_tokens
        ready = min(ends, default=len(held) if is_finished or count == sampling.max_tokens else len(held) - most_held)
        if ready > 0:
            on_text(held[:ready])
            held = held[ready:]
        if is_finished:
            return count, True
    return sampling.max_tokens, False


def _sample(logits: Logits, temperature: float, rng: np.random.Generator) -> int:
    if not temperature:
        return int(logits.argmax())
    best = np.argpartition(-logits, min(_SAMPLED_FROM, len(logits) - 1))[:_SAMPLED_FROM]
    return int(best[(logits[best] / temperature + rng.gumbel(size=len(best))).argmax()])
