"""Check the corpus: every call is valid, and no request is a near-copy of another, or of one in a test suite."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hammer_edge.errors import HammerEdgeError
from hammer_edge.schema.structure import Schema, branches, member_schema, walk
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.cases import read_cases, schema_faults
from hammer_edge_export.general.corpus import CORPUS, NO_CALL_KINDS, App, Request, as_case, read_apps

# Two requests of ten words that differ in one share 9 of 11 words.
_NEAR_COPY = 0.8
# Shorter ones, such as "pause the music", rightly recur with other tools and other answers.
_SHORTEST_DISTINCTIVE = 6
_RARE_WORDS_INDEXED = 4


def label_faults(app: App) -> Iterator[str]:
    yield from app.faults
    for tool in app.tools.values():
        # An unquoted comma in YAML cuts a description short, and makes a key of the rest.
        if stray := [key for part in walk(tool.parameters) for key in part if " " in key or key.endswith(".")]:
            yield f"{tool.name} has the stray key '{stray[0]}'; put its description in quotes"
    for request in app.requests:
        yield from (f"{fault}: {request.line}" for fault in request_faults(request, app))


def request_faults(request: Request, app: App) -> Iterator[str]:
    if request.kind in NO_CALL_KINDS and request.exchanges[-1].calls:
        yield f"the kind '{request.kind}' gets no call"
    said = ""
    for exchange in request.exchanges:
        said += " ".join(["", exchange.text, *exchange.context.values()]).casefold()
        if faults := schema_faults(as_case(exchange), list(app.tools.values())):
            yield from faults
            continue
        for call in exchange.calls:
            root = app.tools[call.name].parameters
            if any(value is ... and key not in root.get("required", ()) for key, value in call.arguments.items()):
                yield "only a required argument can be ..."
            unsaid = (text for text in copied_texts(call.arguments, root, root) if text.casefold() not in said)
            yield from (f"'{text}' is not said" for text in unsaid)


def copied_texts(value: Any, schema: Schema, root: Schema) -> Iterator[str]:
    """The strings in a value that must come from the user's words."""
    parts = list(branches(schema, root))
    if any(part.keys() & {"enum", "const", "format", "pattern"} or part.get("x-grounding") is False for part in parts):
        return
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from copied_texts(member, member_schema(schema, key, root), root)


class NearCopies:
    """Finds an earlier text with nearly the same words, among those that share one of its rarest."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._counts = Counter(word for text in texts for word in set(words_of(text)))
        self._by_word: dict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)

    def add(self, text: str) -> None:
        words = frozenset(words_of(text))
        for word in self._rarest(words):
            self._by_word[word].append((words, text))

    def find(self, text: str) -> str | None:
        words = frozenset(words_of(text))
        others = (entry for word in self._rarest(words) for entry in self._by_word[word])
        return next((known for other, known in others if len(words & other) >= _NEAR_COPY * len(words | other)), None)

    def _rarest(self, words: frozenset[str]) -> list[str]:
        return sorted(words, key=lambda word: (self._counts[word], word))[: _RARE_WORDS_INDEXED + len(words) // 5]


def copy_faults(apps: Sequence[App], outside: Sequence[str] = ()) -> Iterator[tuple[App, Request, str]]:
    """Requests that nearly copy an earlier one or, however short they are, one from `outside`."""
    texts = [*outside, *(own.text for app in apps for request in app.requests for own in request.exchanges)]
    earlier, suites = NearCopies(texts), NearCopies(texts)
    for text in outside:
        suites.add(text)
    for app in apps:
        in_app = set()
        for request in app.requests:
            whole = " ".join(f"{own.text} {' '.join(own.context.values())}".strip() for own in request.exchanges)
            words = tuple(words_of(whole))
            if any(suites.find(own.text) for own in request.exchanges):
                yield app, request, "is too like a request in a suite"
            elif words in in_app:
                yield app, request, "is there twice"
            elif len(set(words)) >= _SHORTEST_DISTINCTIVE and request.kind not in NO_CALL_KINDS:
                if twin := earlier.find(whole):
                    yield app, request, f"is too like '{twin}'"
                earlier.add(whole)
            in_app.add(words)


def summary(apps: Sequence[App]) -> str:
    requests = [request for app in apps for request in app.requests]
    counts = (Counter(request.kind for request in requests), Counter(request.language for request in requests))
    listed = (", ".join(f"{name} {count}" for name, count in own.most_common()) for own in counts)
    tools = sum(len(app.tools) for app in apps)
    return "\n".join([f"{len(apps)} apps, {tools} tools, {len(requests)} requests", *listed])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[CORPUS], help="app files, or folders of them")
    parser.add_argument("--against", nargs="*", type=Path, default=[], help="cases files that must not overlap")
    arguments = parser.parse_args()
    try:
        apps = read_apps(arguments.paths)
        outside = [case.query for path in arguments.against for case in read_cases(path)]
    except HammerEdgeError as error:
        print(error, file=sys.stderr)
        return 2
    faults = [f"{app.name}: {fault}" for app in apps for fault in label_faults(app)]
    faults += [f"{app.name}: {fault}: {request.line}" for app, request, fault in copy_faults(apps, outside)]
    print("\n".join([*faults, summary(apps)]))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
