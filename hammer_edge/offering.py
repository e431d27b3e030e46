"""The tool sets that one model has made ready, and the choice of one for a request."""

from typing import NamedTuple

from hammer_edge.dialects.codec import Codec
from hammer_edge.errors import InputError
from hammer_edge.grounding.hints import Hints, learn_hints
from hammer_edge.grounding.request import Request
from hammer_edge.grounding.shortlist import MOST_TOOLS, Catalogue
from hammer_edge.grounding.taggers import Taggers
from hammer_edge.recent import Recent
from hammer_edge.tools.registry import Tools, as_registry, current_examples, current_tools
from hammer_edge.toolset import ToolSet

_MOST_KEPT = 48


class Offered(NamedTuple):
    tool_set: ToolSet
    is_shortlist: bool


class ToolSets:
    """`hints` are the bundle's own. A tuned model has them, and never saw examples in its prompt."""

    def __init__(self, codec: Codec, hints: Hints, is_tuned: bool) -> None:
        self._codec, self._hints, self._is_tuned = codec, hints, is_tuned
        self._recent = Recent(_MOST_KEPT)

    def offer(self, tools: Tools, names: str, request: Request, wanted: str | None = None) -> Offered:
        """`wanted` is a tool that a shortlist must hold."""
        if names not in ("original", "masked"):
            raise InputError(f"names must be 'original' or 'masked', not {names!r}.")
        registry = as_registry(tools)
        current, examples = current_tools(registry), current_examples(registry)
        learnt = self._recent.get(
            ("hints", examples.key), lambda: learn_hints((own.query, own.calls) for own in examples.items)
        )
        hints, is_shortlist = learnt | self._hints, len(current) > MOST_TOOLS
        if is_shortlist:
            key = ("catalogue", examples.key, *(tool.fingerprint for tool in current))
            current = self._recent.get(key, lambda: Catalogue(current, hints)).shortlist(request, wanted)
        usable = () if self._is_tuned else examples.items
        # What follows a shortlist in the prompt is computed again for each new one, so it must be short.
        shown = () if is_shortlist else usable
        taggers = self._recent.get(("taggers", examples.key), lambda: Taggers(usable))
        key = (names, examples.key, str(is_shortlist), *(tool.fingerprint for tool in current))
        tool_set = self._recent.get(
            key, lambda: ToolSet(self._codec, current, names == "masked", hints, shown, taggers, self._is_tuned)
        )
        return Offered(tool_set, is_shortlist)
