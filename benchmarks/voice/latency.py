"""Time from the end of speech to the call, with audio fed at real speed, beside the first release's voice example.

That example waits for a pause of 480 ms, encodes Whisper's full 30 seconds, and only then decides. Both sides use the
same language model and the same assistant, and they take turns on each clip.
"""

import argparse
import importlib
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from clips import Bench, common_arguments, silence
from hammer_edge import Assistant
from hammer_edge.voice import Listener
from hammer_edge.voice.audio import FRAME
from hammer_edge.voice.features import RATE, Floats

_LEAD = 0.1


class Race:
    def __init__(self, bench: Bench, example: Path, whisper: Path) -> None:
        self._tools, self._speech_ends_at = bench.tools, 0.0
        settings = {"confirm_below": 0, "veto": lambda _: True, "language": "en"}
        self._listener = Listener(bench.model, bench.tools, bench.recognizer, **settings)
        self._assistant = Assistant(bench.model, bench.tools, **settings)
        sys.path.insert(0, str(example))
        self._talk = importlib.import_module("talk")
        self._whisper = self._talk.Whisper(whisper)

    def warm_up(self, speech: Floats) -> None:
        self._whisper.transcribe(speech)
        self.listener(speech)

    def listener(self, speech: Floats) -> float | None:
        self._listener.reset()
        return self._wait(self._listener.listen(self._live(speech, FRAME)))

    def example(self, speech: Floats) -> float | None:
        self._assistant.reset()
        frames = self._live(speech, self._talk.hearing.FRAME)
        return self._wait(self._talk.converse(frames, self._whisper, self._assistant, self._tools))

    def _live(self, speech: Floats, size: int) -> Iterator[Floats]:
        """Each frame arrives when its last sample would have been recorded."""
        sound, began = np.concatenate([silence(_LEAD), speech, silence(2)]), time.perf_counter()
        self._speech_ends_at = began + _LEAD + len(speech) / RATE
        for end in range(size, len(sound), size):
            time.sleep(max(began + end / RATE - time.perf_counter(), 0))
            yield sound[end - size : end]

    def _wait(self, exchanges: Iterator[Any]) -> float | None:
        """No call is run, so a turn ends as soon as its calls are known."""
        has_call = any(exchange.reply.calls for exchange in exchanges)
        return (time.perf_counter() - self._speech_ends_at) * 1000 if has_call else None


def measure(arguments: argparse.Namespace) -> None:
    bench = Bench(arguments)
    race = Race(bench, arguments.example, arguments.example_whisper)
    clips = [(case.query, bench.say(case.query, turn)) for turn, case in enumerate(bench.cases()) if case.calls]
    race.warm_up(clips[0][1])
    waits = []
    for text, clip in clips:
        pair = race.example(clip), race.listener(clip)
        print(*("no call" if wait is None else f"{wait:4.0f} ms" for wait in pair), text, sep="  ", flush=True)
        waits += [pair] * (None not in pair)
    if not waits:
        sys.exit("No request gave a call on both sides.")
    theirs, ours = map(statistics.median, zip(*waits, strict=True))
    print(f"{bench.machine}. Median of the {len(waits)} requests that gave a call on both sides:")
    print(f"example {theirs:.0f} ms, listener {ours:.0f} ms, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    parser = common_arguments(__doc__, requests=20)
    parser.add_argument("--example", type=Path, required=True, help="the first release's examples/voice folder")
    parser.add_argument("--example-whisper", type=Path, required=True, help="a folder from its export_whisper.py")
    measure(parser.parse_args())
