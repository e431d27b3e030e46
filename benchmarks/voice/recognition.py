"""Time recognition alone beside faster-whisper, on the same clips in turn, and count the words that each gets wrong."""

import argparse
import difflib
import statistics
import time

from faster_whisper import WhisperModel

from clips import Bench, common_arguments
from hammer_edge.text.languages import language_for
from hammer_edge.text.words import read_words
from hammer_edge.tools.registry import current_tools
from hammer_edge.voice.expected import ExpectedWords, names_in
from hammer_edge.voice.features import Floats


def words(text: str) -> list[object]:
    """ "Five" and "5" are the same word, and so are "%" and "percent"."""
    read = read_words(text.replace("%", " percent").replace("°", " degrees"), language_for("en", ()))
    return [word.text if word.number is None else word.number for word in read]


def wrong_words(said: str, heard: str) -> int:
    changes = difflib.SequenceMatcher(None, words(said), words(heard)).get_opcodes()
    return sum(max(end - start, last - first) for kind, start, end, first, last in changes if kind != "equal")


def measure(arguments: argparse.Namespace) -> None:
    bench = Bench(arguments)
    tools, peer = current_tools(bench.tools), WhisperModel(arguments.peer, "cpu", 0, "int8", arguments.threads or 0)
    expected = ExpectedWords(names_in(tools), [tool.name for tool in tools], [tool.description for tool in tools])

    def theirs(sound: Floats) -> str:
        """At its fastest: no beam, no timestamps and no second try. It is told the same names."""
        settings = {"beam_size": 1, "temperature": 0, "without_timestamps": True, "hotwords": ", ".join(expected.names)}
        return "".join(segment.text for segment in peer.transcribe(sound, "en", **settings)[0])

    sides = {"hammer-edge": lambda sound: bench.recognizer.transcribe(sound, expected, "en").text}
    sides["faster-whisper"] = theirs
    clips = [(case.query, bench.say(case.query, turn)) for turn, case in enumerate(bench.cases())]
    times, wrong = {name: [] for name in sides}, dict.fromkeys(sides, 0)
    for text, sound in clips:
        for name, transcribe in sides.items():
            began = time.process_time()
            heard = transcribe(sound)
            times[name].append((time.process_time() - began) * 1000)
            wrong[name] += wrong_words(text, heard)
    print(f"{bench.machine}. {len(clips)} clips with {sum(len(words(text)) for text, _ in clips)} words.")
    for name in sides:
        print(f"{name}: median {statistics.median(times[name]):.0f} ms of CPU time, {wrong[name]} wrong words")


if __name__ == "__main__":
    parser = common_arguments(__doc__, requests=18)
    parser.add_argument("--peer", required=True, help="the same Whisper model for faster-whisper: a name or a folder")
    measure(parser.parse_args())
