"""Loading a bundle, and making one decision with it."""

import numbers
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from hammer_edge.calls import Decision, Stats, Written
from hammer_edge.deciding.calibration import read_threshold
from hammer_edge.deciding.drafts import usual_pass_cost
from hammer_edge.deciding.explanation import explanation_of
from hammer_edge.deciding.outcome import TRUNCATED, Outcome, judge
from hammer_edge.deciding.policy import policy_for
from hammer_edge.deciding.search import Search, Settings
from hammer_edge.deciding.tool_set import Prepared, ToolSets
from hammer_edge.dialects.codec import open_codec
from hammer_edge.dialects.messages import Turn, read_history, request_turn
from hammer_edge.dialects.prompt import Prompt, chat_prompt
from hammer_edge.engine.backend import Backend, Interrupted
from hammer_edge.engine.bundle import HINTS, MANIFEST, Bundle
from hammer_edge.engine.cpu import cpu_features, cpu_name
from hammer_edge.engine.engine import Engine, Usage
from hammer_edge.engine.opening import open_backend, open_graph
from hammer_edge.engine.prefix_store import PrefixStore, default_cache_folder
from hammer_edge.engine.sharing import SharedEngine
from hammer_edge.errors import BundleError, InputError, TooLongError
from hammer_edge.files import StrPath
from hammer_edge.retrieval.hints import load_hints
from hammer_edge.tools.registry import Tools
from hammer_edge.writing import Sampling, write_text

Names = Literal["original", "masked"]
History = Iterable[Mapping[str, Any]]

# No vocabulary averages this many characters a token, so longer text is refused before it is tokenized.
_CHARACTERS_PER_TOKEN = 32


def load(
    path: StrPath,
    *,
    threads: int | None = None,
    backend: str = "auto",
    provider: str | None = None,
    provider_options: Mapping[str, object] | None = None,
    cache_dir: StrPath | Literal[False] | None = None,
    disk_cache_mb: int = 2048,
    memory_cache_mb: int = 128,
    draft: bool | float = True,
    calibration: StrPath | None = None,
) -> "Model":
    """Load the bundle in a folder. Nothing is downloaded, and nothing is written into it.

    Args:
        path: The bundle's folder.
        threads: Defaults to the usable cores.
        backend: "onnxruntime" for its Python package, "native" for its C library, or "auto".
        provider: One of onnxruntime's execution providers. Defaults to the CPU.
        provider_options: Settings for that provider.
        cache_dir: Where computed tool prefixes are kept. Defaults to the user's cache folder; False keeps none.
        disk_cache_mb: The most that `cache_dir` may hold.
        memory_cache_mb: The most memory for the prefixes of tool sets other than the one in use.
        draft: Whether to guess each answer and have the model check the guess, which is faster. A number is the pass
            cost that `hammer-edge bench` measured on this device.
        calibration: A file from `hammer-edge eval --calibrate`, whose threshold replaces the bundle's.
    """
    if not isinstance(draft, int | float) or not 0 <= draft <= 1000:
        raise InputError(f"draft must be True, False or a pass cost from 0 to 1000, not {draft!r}.")
    for name, megabytes in (("disk_cache_mb", disk_cache_mb), ("memory_cache_mb", memory_cache_mb)):
        if not isinstance(megabytes, numbers.Real):
            raise InputError(f"{name} must be a number of megabytes, not {megabytes!r}.")
    bundle = Bundle.open(path)
    folder = None if cache_dir is False else Path(cache_dir) if cache_dir else default_cache_folder()
    if folder and folder.resolve().is_relative_to(bundle.folder.resolve()):
        raise InputError(f"The cache folder {folder} is inside the bundle, which is never written to. Name another.")
    threshold = None if calibration is None else read_threshold(calibration, bundle)
    opened = open_backend(bundle, threads, backend, provider, provider_options, folder)
    identity = repr([bundle.identity, opened.identity, cpu_name(), sorted(cpu_features())])
    store = PrefixStore(identity, folder, memory_cache_mb * 10**6, disk_cache_mb * 10**6)
    return bundle.read(lambda: Model(bundle, opened, store, draft, threshold))


class Model:
    """A loaded bundle; `load` makes one. Threads may share it, and take turns."""

    def __init__(
        self,
        bundle: Bundle,
        backend: Backend,
        store: PrefixStore | None = None,
        draft: bool | float = True,
        threshold: float | None = None,
    ) -> None:
        manifest = bundle.manifest
        self._bundle = bundle
        self._backend = backend
        try:
            self._engine = SharedEngine(backend, lambda: Engine(open_graph(bundle, backend), store))
        except (KeyError, TypeError) as error:
            raise BundleError(f"{bundle.folder / MANIFEST} is damaged ({error}). Export the model again.") from error
        self._codec = open_codec(bundle)
        self._pass_cost = usual_pass_cost(manifest) if draft is True else float(draft)
        hints = load_hints(bundle.folder / HINTS)
        self._policy = policy_for(manifest, hints)
        self._calibrated_threshold = threshold
        self._tool_sets = ToolSets(self._codec, hints, self._policy)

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
        grounding: bool = True,
        parallel_calls: bool = True,
        max_tokens: int = 512,
        timeout: float | None = None,
        cancel: threading.Event | None = None,
        explain: bool = False,
    ) -> Decision:
        """Choose the calls that answer a request. Nothing is run.

        Args:
            query: The request. Leave it empty to go on from the tool results at the end of `history`.
            tools: A registry, or a list of functions or schemas.
            names: With "masked", the model sees opaque names for tools and parameters.
            tool_choice: "auto", "required", "none", or the name of the tool to call.
            history: Earlier messages, in OpenAI's shape.
            context: Facts that change, such as the time or the room.
            min_confidence: Calls that are less likely to be right are withheld, unless `tool_choice` demands one.
                Defaults to the scorer's fitted threshold.
            grounding: Whether to hold the answer against the words of the request, its history and its context.
            parallel_calls: Whether one request may give several calls.
            max_tokens: The longest answer.
            timeout: Seconds until the decision is given up.
            cancel: Set this event from another thread to give the decision up.
            explain: Whether to say why, in the decision's `explanation`.

        A decision that runs out of tokens or time, or is cancelled, has no calls and the reason "truncated".
        """
        began, usage, choice = time.perf_counter(), Usage(), _read_tool_choice(tool_choice)
        settings = Settings(choice, parallel_calls, grounding, _at_least_one(max_tokens), self._pass_cost)
        threshold, deadline = self.threshold(min_confidence, grounding=grounding), _deadline(began, timeout)

        prepared = self._prepare(query, tools, names, choice, history, context)
        search = Search(prepared, self._policy, settings, self._bundle.manifest.context_length)
        try:
            if search.is_needed:
                self._engine.run(lambda engine: search.run(engine, usage), cancel, deadline)
            outcome = judge(search, threshold)
        except Interrupted:
            outcome = TRUNCATED

        why = explanation_of(search, outcome, threshold) if explain else None
        stats = self._stats(began, usage, prepared.prompt, outcome)
        return Decision(
            query, outcome.calls, outcome.pending, outcome.reason, outcome.confidence, stats, outcome.out_of_range, why
        )

    def threshold(self, min_confidence: float | None = None, *, grounding: bool = True) -> float:
        """The confidence below which `decide` withholds calls, when it is given these settings."""
        if not isinstance(min_confidence, int | float | None) or not 0 <= (min_confidence or 0) <= 1:
            raise InputError(f"min_confidence must be a number from 0 to 1, not {min_confidence!r}.")
        # Without grounding the scorer does not run, and confidence is the model's own, which the manifest is set for.
        usual = self._policy.scorer.threshold if grounding else self._bundle.manifest.min_confidence
        return next(own for own in (min_confidence, self._calibrated_threshold, usual) if own is not None)

    @property
    def can_write(self) -> bool:
        """Whether `write` works. A model in the compact dialect writes only calls."""
        return not self._codec.dialect.syntax.taught

    def write(
        self,
        messages: History,
        *,
        max_tokens: int = 256,
        temperature: float = 0.0,
        seed: int = 0,
        stop: Sequence[str] = (),
        on_text: Callable[[str], object] | None = None,
        cancel: threading.Event | None = None,
    ) -> Written:
        """Answer a conversation in words, with no tools. `on_text` gets each piece as it is written."""
        if not self.can_write:
            raise InputError(f"{self._bundle.folder} writes only calls. Use a chat model that was not tuned.")
        prompt = self._checked(chat_prompt(self._codec, self._turns("", messages, None)))
        room = min(_at_least_one(max_tokens), self._bundle.manifest.context_length - len(prompt.ids))
        pieces: list[str] = []

        def take(piece: str) -> None:
            pieces.append(piece)
            if on_text:
                on_text(piece)

        sampling = Sampling(room, temperature, seed, list(filter(None, [stop] if isinstance(stop, str) else stop)))
        try:
            tokens, is_finished = self._engine.run(
                lambda engine: write_text(engine, self._codec, prompt.ids, sampling, take), cancel
            )
        except Interrupted:
            tokens, is_finished = len(pieces), False
        return Written("".join(pieces), is_finished, len(prompt.ids), tokens)

    def count_tokens(self, text: str) -> int:
        """How much of the model's context a text takes."""
        return len(self._codec.tokenizer.encode_plain(text.encode(errors="replace").decode()))

    def prepare(self, tools: Tools, *, names: Names = "original") -> None:
        """Compute or fetch the prefix for these tools, and learn from their examples, ahead of the first request."""
        prepared = self._prepare("?", tools, names, "auto", None, None)
        prepared.tool_set.warm_up()
        self._engine.run(lambda engine: engine.begin(prepared.prompt.prefix))

    def prompt(
        self,
        query: str,
        tools: Tools,
        *,
        names: Names = "original",
        tool_choice: str | Mapping[str, Any] = "auto",
        history: History | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> tuple[str, list[str]]:
        """The exact text that `decide` gives the model, and the strings that end its answer."""
        manifest = self._bundle.manifest
        stop = [text for text, token in manifest.special_tokens.items() if token in manifest.stop_tokens]
        prompt = self._prepare(query, tools, names, _read_tool_choice(tool_choice), history, context).prompt
        return prompt.text, stop + ["\n"] * (self._codec.dialect.syntax.closing == "\n")

    def _prepare(
        self,
        query: str,
        tools: Tools,
        names: Names,
        tool_choice: str,
        history: History | None,
        context: Mapping[str, Any] | None,
    ) -> Prepared:
        """Analyse the request, choose the tools to show, and write the prompt."""
        turns = self._turns(query, history, context)
        prepared = self._tool_sets.prepare(tools, names, query, turns, context, tool_choice)
        self._checked(prepared.prompt)
        return prepared

    def _stats(self, began: float, usage: Usage, prompt: Prompt, outcome: Outcome) -> Stats:
        return Stats(
            ms=round((time.perf_counter() - began) * 1000, 2),
            model_ms=round(usage.seconds * 1000, 2),
            prompt_tokens=len(prompt.ids),
            cached_tokens=usage.cached_tokens,
            fed_tokens=usage.fed_tokens,
            answer_tokens=outcome.answer_tokens,
            passes=usage.passes,
            backend=self._backend.name,
        )

    def _turns(self, query: str, history: History | None, context: Mapping[str, Any] | None) -> list[Turn]:
        turns, request = read_history(history), request_turn(query, context)
        turns += [request] if request.text or not turns else []
        characters, limit = sum(len(turn.text) for turn in turns), self._bundle.manifest.context_length
        if characters > limit * _CHARACTERS_PER_TOKEN:
            raise TooLongError(
                f"The request and its history are too long: {characters} characters, for a model whose context is "
                f"{limit} tokens. Shorten them."
            )
        return turns

    def _checked(self, prompt: Prompt) -> Prompt:
        limit = self._bundle.manifest.context_length
        if len(prompt.ids) >= limit:
            raise TooLongError(
                f"The prompt is too long: {len(prompt.ids)} tokens, {len(prompt.prefix)} of them for the "
                f"tools, and the model's context is {limit}. Shorten the request or its history, or offer fewer tools."
            )
        return prompt


def _deadline(began: float, timeout: float | None) -> float | None:
    if not isinstance(timeout, numbers.Real | None):
        raise InputError(f"timeout must be a number of seconds, not {timeout!r}.")
    return None if timeout is None else began + timeout


def _at_least_one(max_tokens: int) -> int:
    if not isinstance(max_tokens, int) or max_tokens < 1:
        raise InputError(f"max_tokens must be a whole number of at least 1, not {max_tokens!r}.")
    return max_tokens


def _read_tool_choice(choice: Any) -> str:
    if isinstance(choice, Mapping):
        choice = choice.get("function", choice)
        choice = choice.get("name") if isinstance(choice, Mapping) else None
    if not isinstance(choice, str):
        raise InputError("tool_choice must be 'auto', 'required', 'none' or the name of a tool.")
    return choice
