"""Loading a bundle, and making one decision with it."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from hammer_edge.calls import Decision, Stats
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.messages import Turn, read_history, request_turn
from hammer_edge.dialects.prompt import Prompt
from hammer_edge.dialects.tokenizer import Tokenizer
from hammer_edge.drafting.drafter import Drafting, pass_cost
from hammer_edge.drafting.hints import load_hints
from hammer_edge.engine.backend import Backend, Interrupted
from hammer_edge.engine.bundle import HINTS, MANIFEST, TOKENIZER, VOCABULARY, Bundle
from hammer_edge.engine.cpu import cpu_features, cpu_name
from hammer_edge.engine.decoding import decode
from hammer_edge.engine.engine import Engine, Usage
from hammer_edge.engine.graphs import open_graph
from hammer_edge.engine.interruption import exclusive_use
from hammer_edge.engine.opening import open_backend
from hammer_edge.engine.prefix_store import PrefixStore, default_cache_folder
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.errors import BundleError, InputError
from hammer_edge.files import StrPath
from hammer_edge.tools.registry import Tools, current_tools
from hammer_edge.toolset import TRUNCATED, Outcome, ToolSet

Names = Literal["original", "masked"]
History = Iterable[Mapping[str, Any]]

_TOOL_SETS_KEPT = 16
# No vocabulary averages this many characters a token, so longer text is refused before it is tokenized.
_CHARACTERS_PER_TOKEN = 32


def load(
    path: StrPath,
    *,
    threads: int | None = None,
    backend: str = "auto",
    provider: str | None = None,
    cache_dir: StrPath | Literal[False] | None = None,
    disk_cache_mb: int = 2048,
    memory_cache_mb: int = 128,
    draft: bool = True,
) -> "Model":
    """Load the bundle in a folder. Nothing is downloaded, and nothing is written into it.

    Args:
        path: The bundle's folder.
        threads: Defaults to the usable cores.
        backend: "auto" or "onnxruntime".
        provider: One of onnxruntime's execution providers. Defaults to the CPU.
        cache_dir: Where computed tool prefixes are kept. Defaults to the user's cache folder; False keeps none.
        disk_cache_mb: The most that `cache_dir` may hold.
        memory_cache_mb: The most memory for the prefixes of tool sets other than the one in use.
        draft: Whether to guess each answer and have the model check the guess, which is faster.
    """
    bundle = Bundle.open(path)
    folder = None if cache_dir is False else Path(cache_dir) if cache_dir else default_cache_folder()
    if folder and folder.resolve().is_relative_to(bundle.folder.resolve()):
        raise InputError(f"The cache folder {folder} is inside the bundle, which is never written to. Name another.")
    opened = open_backend(bundle, threads, backend, provider)
    identity = repr([bundle.identity, opened.identity, cpu_name(), sorted(cpu_features())])
    return Model(bundle, opened, PrefixStore(identity, folder, memory_cache_mb * 10**6, disk_cache_mb * 10**6), draft)


class Model:
    """A loaded bundle; `load` makes one. Threads may share it, and take turns."""

    def __init__(self, bundle: Bundle, backend: Backend, store: PrefixStore | None = None, draft: bool = True) -> None:
        manifest = bundle.manifest
        self._bundle = bundle
        self._backend = backend
        try:
            dialect = Dialect.from_dict(manifest.dialect)
            self._engine = Engine(open_graph(manifest, backend), store)
        except (KeyError, TypeError) as error:
            raise BundleError(f"{bundle.folder / MANIFEST} is damaged ({error}). Export the model again.") from error
        tokenizer = Tokenizer(bundle.folder / TOKENIZER, manifest.special_tokens, manifest.leading_space)
        self._codec = Codec(dialect, tokenizer, Vocabulary.load(bundle.folder / VOCABULARY), manifest.stop_tokens)
        self._drafting = Drafting(load_hints(bundle.folder / HINTS), pass_cost(manifest)) if draft else None
        self._tool_sets: OrderedDict[tuple[str, ...], ToolSet] = OrderedDict()
        self._tool_sets_lock = threading.Lock()
        self._engine_lock = threading.Lock()

    def decide(
        self,
        query: str,
        tools: Tools,
        *,
        names: Names = "original",
        tool_choice: str | Mapping[str, Any] = "auto",
        history: History | None = None,
        context: Mapping[str, Any] | None = None,
        min_confidence: float | None = None,
        parallel_calls: bool = True,
        max_tokens: int = 512,
        timeout: float | None = None,
        cancel: threading.Event | None = None,
    ) -> Decision:
        """Choose the calls that answer a request. Nothing is run.

        Args:
            query: The request. Leave it empty to go on from the tool results at the end of `history`.
            tools: A registry, or a list of functions or schemas.
            names: With "masked", the model sees opaque names for tools and parameters.
            tool_choice: "auto", "required", "none", or the name of the tool to call.
            history: Earlier messages, in OpenAI's shape.
            context: Facts that change, such as the time or the room.
            min_confidence: Calls that the model is less sure of are withheld, unless `tool_choice` demands one.
                Defaults to the bundle's own threshold.
            parallel_calls: Whether one request may give several calls.
            max_tokens: The longest answer.
            timeout: Seconds until the decision is given up.
            cancel: Set this event from another thread to give the decision up.

        A decision that runs out of tokens or time, or is cancelled, has no calls and the reason "truncated".
        """
        began = time.perf_counter()
        if not isinstance(max_tokens, int) or max_tokens < 1:
            raise InputError(f"max_tokens must be a whole number of at least 1, not {max_tokens!r}.")
        if min_confidence is None:
            min_confidence = self._bundle.manifest.min_confidence
        if not isinstance(min_confidence, int | float) or not 0 <= min_confidence <= 1:
            raise InputError(f"min_confidence must be a number from 0 to 1, not {min_confidence!r}.")
        deadline = None if timeout is None else began + timeout
        tool_set, turns = self._tool_set(tools, names), self._turns(query, history, context)
        choice = _read_tool_choice(tool_choice)
        guide = tool_set.guide(choice, parallel_calls)
        prompt = self._prompt(tool_set, turns)
        outcome, usage = Outcome(reason="no_match"), Usage()
        is_empty = turns == [Turn("user")] and choice == "auto"
        if guide is not None and not is_empty:
            room = min(max_tokens, self._bundle.manifest.context_length - len(prompt.ids))
            draft = tool_set.draft(guide, turns[-1].text)
            try:
                with exclusive_use(self._backend, self._engine_lock, cancel, deadline):
                    self._engine.usage = usage
                    self._engine.begin(prompt.prefix, prompt.tail)
                    cursor, confidence = decode(self._engine, prompt.ids, guide, room, draft)
                outcome = tool_set.read(cursor, confidence, min_confidence if choice == "auto" else 0)
            except Interrupted:
                outcome = TRUNCATED
        stats = Stats(
            ms=round((time.perf_counter() - began) * 1000, 2),
            model_ms=round(usage.seconds * 1000, 2),
            prompt_tokens=len(prompt.ids),
            cached_tokens=usage.cached_tokens,
            fed_tokens=usage.fed_tokens,
            passes=usage.passes,
            backend=self._backend.name,
        )
        return Decision(query, outcome.calls, outcome.pending, outcome.reason, round(outcome.confidence, 4), stats)

    def prepare(self, tools: Tools, *, names: Names = "original") -> None:
        """Compute or fetch the prefix for these tools now, so that the first request does not wait for it."""
        tool_set = self._tool_set(tools, names)
        tool_set.guide("auto", True)
        prefix = self._prompt(tool_set, [Turn("user", "?")]).prefix
        with self._engine_lock:
            self._engine.usage = Usage()
            self._engine.begin(prefix)

    def prompt(
        self,
        query: str,
        tools: Tools,
        *,
        names: Names = "original",
        history: History | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> tuple[str, list[str]]:
        """The exact text that `decide` gives the model, and the strings that end its answer."""
        manifest = self._bundle.manifest
        stop = [text for text, token in manifest.special_tokens.items() if token in manifest.stop_tokens]
        return self._prompt(self._tool_set(tools, names), self._turns(query, history, context)).text, stop

    def _tool_set(self, tools: Tools, names: str) -> ToolSet:
        if names not in ("original", "masked"):
            raise InputError(f"names must be 'original' or 'masked', not {names!r}.")
        current = current_tools(tools)
        key = (names, *(tool.fingerprint for tool in current))
        with self._tool_sets_lock:
            tool_set = self._tool_sets.pop(key, None) or ToolSet(
                self._codec, current, names == "masked", self._drafting
            )
            self._tool_sets[key] = tool_set
            if len(self._tool_sets) > _TOOL_SETS_KEPT:
                self._tool_sets.popitem(last=False)
        return tool_set

    def _turns(self, query: str, history: History | None, context: Mapping[str, Any] | None) -> list[Turn]:
        turns, request = read_history(history), request_turn(query, context)
        turns += [request] if request.text or not turns else []
        characters, limit = sum(len(turn.text) for turn in turns), self._bundle.manifest.context_length
        if characters > limit * _CHARACTERS_PER_TOKEN:
            raise InputError(
                f"The request and its history are too long: {characters} characters, for a model whose context is "
                f"{limit} tokens. Shorten them."
            )
        return turns

    def _prompt(self, tool_set: ToolSet, turns: list[Turn]) -> Prompt:
        prompt, limit = tool_set.prompt(turns), self._bundle.manifest.context_length
        if len(prompt.ids) >= limit:
            raise InputError(
                f"The prompt is too long: {len(prompt.ids)} tokens, {len(tool_set.writer.prefix)} of them for the "
                f"tools, and the model's context is {limit}. Shorten the request or its history, or offer fewer tools."
            )
        return prompt


def _read_tool_choice(choice: Any) -> str:
    if isinstance(choice, Mapping):
        choice = choice.get("function", choice)
        choice = choice.get("name") if isinstance(choice, Mapping) else None
    if not isinstance(choice, str):
        raise InputError("tool_choice must be 'auto', 'required', 'none' or the name of a tool.")
    return choice
