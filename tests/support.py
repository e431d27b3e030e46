"""A backend with scripted logits, and other things that many tests need."""

import io
import json
import sys
import zlib
from pathlib import Path

import numpy as np

from hammer_edge import Model
from hammer_edge.cli import main
from hammer_edge.engine.backend import Interrupted
from hammer_edge.engine.bundle import VOCABULARY, Bundle
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView

ROOT = Path(__file__).parent.parent
HOME = ROOT / "examples" / "home"


def tool(name, /, required=(), **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": name.replace("_", " ").capitalize(), "parameters": parameters}


def bundle_logits(folder, tokens, steps=5):
    """The logits after each of the last `steps` tokens: chunked prefill for the first, then one token a pass."""
    engine, tokens = open_engine(folder), tuple(tokens)
    first = len(tokens) - steps
    engine.begin((), tokens[: first + 1])
    return np.stack([engine.score(tokens, [Wanted(position)])[0] for position in range(first, len(tokens))])


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def run_cli(capsys, *arguments, stdin=b""):
    """The exit code, standard output and standard error."""
    previous, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(stdin))
    try:
        code = main([str(argument) for argument in arguments])
    finally:
        sys.stdin = previous
    return code, *capsys.readouterr()


def random_script(scripted, seed):
    """Leans towards tokens that close something, so that most answers end in time."""
    leaning = np.array([2.0 * (piece[:1] in (b'"', b"}", b"]", b")", b",")) for piece in scripted.pieces])

    def script(answer):
        logits = np.random.default_rng([seed, zlib.crc32(answer)]).standard_normal(len(leaning)) + leaning
        if closer := scripted.string_closer(answer):
            logits[scripted.ids[closer]] += 2 if closer == b"<" else 6
        return logits

    return script


def hesitating(scripted, favourite, other, margin=0.2, signal=""):
    """A model that likes the first answer a little better than the other."""
    answers = [signal + scripted.codec.dialect.syntax.write(calls) for calls in (favourite, other)]
    scripts = list(map(scripted.wanting, answers))

    def script(text):
        # However long the token that an answer goes on with, it gets the same logit.
        first, second = (
            np.where((own >= 20) & (own == own.max()), 40.0, own.clip(max=8)) for own in (it(text) for it in scripts)
        )
        for logits, answer in zip((first, second), answers, strict=True):
            if text == answer.encode():
                logits[scripted.bundle.manifest.stop_tokens[-1]] = 40
        return np.maximum(first, second - margin)

    return script


class ScriptedBackend:
    """Stands in for the fused graph. `script(answer)` gives the logits after the answer's bytes so far."""

    name = identity = "scripted"
    has_own_kernels = False

    def __init__(self, pieces):
        self.pieces = pieces
        self.script = None
        self.prompt_length = 0
        self.tokens = []
        self.interrupted = False

    def share(self, buffers):
        pass

    def interrupt(self, interrupted):
        self.interrupted = interrupted

    def run(self, inputs, outputs):
        if self.interrupted:
            raise Interrupted
        fed = inputs["input_ids"][0].tolist()
        start = int(inputs["total_length"]) - len(fed)
        self.tokens[start:] = fed

        def rows(positions):
            answers = (self.tokens[self.prompt_length : start + position + 1] for position in positions)
            found = [self.script(b"".join(self.pieces[token] for token in answer)) for answer in answers]
            return np.array(found, np.float32).reshape(1, len(positions), len(self.pieces))

        return [rows(inputs["positions"]), rows(inputs["candidate_positions"])[:, :, inputs["candidates"]]]


class ScriptedModel:
    """The whole runtime over a real bundle's tokenizer and dialect, with logits that the test chooses."""

    def __init__(self, folder, draft=True):
        self.bundle = Bundle.open(folder)
        self.pieces = Vocabulary.load(folder / VOCABULARY).pieces
        self.backend = ScriptedBackend(self.pieces)
        self.model = Model(self.bundle, self.backend, draft=draft)
        self.codec = self.model._codec
        self.ids = {piece: token for token, piece in enumerate(self.pieces) if piece}

    def wanting(self, text, longest=24):
        """Prefers the longest token that goes on with `text`. Once off it, prefers to close whatever is open."""
        text = text.encode()

        def script(answer):
            logits = np.zeros(len(self.pieces), np.float32)
            for rank, closer in enumerate([b"1", b",", b"]", b")", b"}", b'"'], 1):
                logits[self.ids[closer]] = rank
            if closer := self.string_closer(answer):
                logits[self.ids[closer]] = 7
            logits[self.bundle.manifest.stop_tokens[-1]] = 8
            for length in range(1, longest + 1) if text.startswith(answer) else ():
                if (piece := text[len(answer) : len(answer) + length]) in self.ids:
                    logits[self.ids[piece]] = 20 + len(piece) * 10
            return logits

        return script

    def string_closer(self, answer):
        """Inside a string that a delimiter ends, the next byte of that delimiter."""
        delimiter = self.codec.dialect.syntax.delimiter.encode()
        if not delimiter or answer.count(delimiter) % 2 == 0:
            return None
        written = max(length for length in range(len(delimiter)) if answer.endswith(delimiter[:length]))
        return delimiter[written : written + 1]

    def shown_calls(self, tools, names):
        """A function from calls to those calls under the names that the model sees."""
        view = ToolView(current_tools(tools), names == "masked")
        return lambda calls: list(map(view.to_model.call, calls))

    def decide(self, script, tools, query="do it", **settings):
        """`script` is a function, the text that the model wants to write, or the calls. No grounding by default."""
        if isinstance(script, list):
            script = self.codec.dialect.syntax.write(script)
        self.backend.script = self.wanting(script) if isinstance(script, str) else script
        shown = {key: settings[key] for key in settings.keys() & {"names", "history", "context", "tool_choice"}}
        self.backend.prompt_length = len(self.codec.tokenizer.encode(self.model.prompt(query, tools, **shown)[0]))
        return self.model.decide(query, tools, **{"grounding": False} | settings)
