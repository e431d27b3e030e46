"""Fixed scales for an INT8 KV cache, from the keys and values that the source model gives for a sample prompt."""

import numpy as np

from hammer_edge.calls import Call
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import Turn
from hammer_edge.dialects.prompt import PromptWriter
from hammer_edge.tools.tool import tool_from_schema
from hammer_edge_export.tensors import Floats

# Room for what other prompts bring. Anything larger is clipped.
_HEADROOM = 1.4
_LONGEST_SAMPLE = 384

_TOOL = {
    "name": "send_parcel",
    "description": "Book a courier (same day, if it's before 14:30) and print a label.",
    "parameters": {
        "type": "object",
        "properties": {
            "address": {"type": "string", "description": "Street, town and postcode."},
            "kilos": {"type": "number", "minimum": 0.1, "maximum": 25, "description": "What it weighs."},
            "speed": {"enum": ["Express", "standard"]},
            "insured": {"type": "boolean", "default": False},
        },
        "required": ["address"],
    },
}
_TURNS = (
    Turn("user", "Could you get this 2.75 kg box to Zoë at 19 Harbour Row, Leith? It's worth $300, so insure it!"),
    Turn("assistant", calls=(Call("send_parcel", {"address": "19 Harbour Row, Leith", "kilos": 2.75}),)),
    Turn("user", "wie spät ist es in 東京, and why do ships float"),
    Turn("assistant"),
    Turn("user", "thanks, that's all for now"),
)


def sample_tokens(codec: Codec) -> list[int]:
    prompt = PromptWriter(codec, [tool_from_schema(_TOOL).schema()]).write(_TURNS)
    return list(prompt.ids[:_LONGEST_SAMPLE])


def channel_scales(keys: Floats, values: Floats, padded_size: int) -> list[Floats]:
    """From `[heads, tokens, size]` each, to `[1, heads, 1, padded_size]` each."""
    # Rotation turns a key's two halves into each other, so at some position either may take the pair's whole length.
    lengths = np.hypot(*np.split(keys, 2, axis=-1))
    scales = []
    for seen in (np.concatenate([lengths, lengths], -1), np.abs(values)):
        halves = (seen.max(1) * _HEADROOM / 127).reshape(len(seen), 2, -1)
        padded = np.pad(halves, ((0, 0), (0, 0), (0, padded_size // 2 - halves.shape[2])))
        scales.append(np.maximum(padded, 1e-8).reshape(1, len(seen), 1, padded_size).astype(np.float32))
    return scales
