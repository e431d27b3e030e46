"""Time from the end of speech to the call, with audio fed at real speed, beside a plain pipeline.

The plain one waits for a pause of 480 ms, encodes Whisper's full 30 seconds, and only then decides.
"""

import statistics
import time
from collections.abc import Iterator

import numpy as np
from clips import Bench, common_arguments, silence

from hammer_edge import Assistant
from hammer_edge.engine.cpu import cpu_name, usable_cores
from hammer_edge.tools.registry import current_tools
from hammer_edge.voice import Listener
from hammer_edge.voice.activity import SpeechTracker
from hammer_edge.voice.audio import FRAME, FRAME_SECONDS
from hammer_edge.voice.expected import ExpectedWords, names_in
from hammer_edge.voice.features import RATE, Floats
from hammer_edge.voice.recognizer import LONGEST_SECONDS

_PLAIN_PAUSE, _LEAD = 0.48, 0.1


class Race:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._calls_at, self._speech_ends_at = bench, [], 0.0
        settings = {"confirm_below": 0, "veto": self._note_call}
        self._listener = Listener(bench.model, bench.tools, bench.recognizer, **settings)
        self._assistant = Assistant(bench.model, bench.tools, **settings)
        self._tracker, self._expected = SpeechTracker(), ExpectedWords(names_in(current_tools(bench.tools)))

    def listener(self, speech: Floats) -> float | None:
        self._listener.reset()
        next(self._listener.listen(self._live(speech)), None)
        return self._wait()

    def plain(self, speech: Floats) -> float | None:
        self._tracker.reset()
        self._assistant.reset()
        for frame in self._live(speech):
            self._tracker.add(frame)
            if (span := self._tracker.span()) and (self._tracker.count - span.end) * FRAME_SECONDS >= _PLAIN_PAUSE:
                heard = self._bench.recognizer.transcribe(
                    self._tracker.sound(span), self._expected, "en", [LONGEST_SECONDS]
                )
                self._assistant.ask(heard.text)
                break
        return self._wait()

    def _live(self, speech: Floats) -> Iterator[Floats]:
        """Each frame arrives when its last sample would have been recorded."""
        sound, began = np.concatenate([silence(_LEAD), speech, silence(2)]), time.perf_counter()
        self._calls_at, self._speech_ends_at = [], began + _LEAD + len(speech) / RATE
        for end in range(FRAME, len(sound), FRAME):
            time.sleep(max(began + end / RATE - time.perf_counter(), 0))
            yield sound[end - FRAME : end]

    def _note_call(self, call: object) -> bool:
        self._calls_at.append(time.perf_counter())
        return True

    def _wait(self) -> float | None:
        return (self._calls_at[0] - self._speech_ends_at) * 1000 if self._calls_at else None


if __name__ == "__main__":
    arguments = common_arguments(__doc__, requests=15).parse_args()
    bench = Bench(arguments)
    race, cases = Race(bench), bench.cases(only_calls=True)
    clips = [bench.say(case.query, turn) for turn, case in enumerate(cases)]
    race.plain(clips[0])  # The first pass of each size is slow.
    waits = []
    for case, clip in zip(cases, clips, strict=True):
        pair = race.plain(clip), race.listener(clip)
        print(*("no call" if wait is None else f"{wait:4.0f} ms" for wait in pair), case.query, sep="  ", flush=True)
        waits += [pair] * (None not in pair)
    plain, ours = map(statistics.median, zip(*waits, strict=True))
    print(
        f"{cpu_name()}, {arguments.threads or usable_cores()} threads, {len(waits)} requests that gave a call in both."
    )
    print(
        f"Median from the end of speech to the call: plain {plain:.0f} ms, listener {ours:.0f} ms ({ours / plain:.2f})."
    )
