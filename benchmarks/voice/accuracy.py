"""Score a suite's requests typed, spoken, and spoken over noise that is 10 dB below the speech."""

import argparse
import hashlib
import json
import statistics
from pathlib import Path
from typing import Any

import numpy as np

from clips import Bench, common_arguments, noise, silence
from hammer_edge import Assistant, Call
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.tools.cases import Case
from hammer_edge.voice import Listener, Recognizer
from hammer_edge.voice.expected import ExpectedWords
from hammer_edge.voice.features import Floats
from hammer_edge.voice.recognizer import Transcript
from hammer_edge.voice.rehearsal import RememberingModel


class UnhurriedListener(Listener):
    """Makes no early guesses. They only save time, and which ones are made depends on the machine's speed."""

    def _is_worth_a_guess(self, span: object) -> bool:
        return False


def keep_transcripts(recognizer: Recognizer, path: Path) -> None:
    """Then only the deciding is done again for another language model."""
    transcribe, known = (
        recognizer.transcribe,
        dict(map(json.loads, path.read_text().splitlines()) if path.exists() else ()),
    )

    def remembered(sound: Floats, expected: ExpectedWords, language: str | None = None, **more: Any) -> Transcript:
        key = hashlib.sha256(
            sound.tobytes() + repr([expected.names, expected.sentences, language]).encode()
        ).hexdigest()
        if key not in known:
            known[key] = transcribe(sound, expected, language, **more)
            with path.open("a") as file:
                print(json.dumps([key, known[key]]), file=file)
        return Transcript(*known[key])

    recognizer.transcribe = remembered


def report(name: str, answers: list[list[Call]], cases: list[Case]) -> None:
    right = [same_calls(calls, case.calls) for calls, case in zip(answers, cases, strict=True)]
    wrong = sum(bool(calls) and not is_right for calls, is_right in zip(answers, right, strict=True))
    print(f"{name}: exact {sum(right)} of {len(cases)} ({np.mean(right):.1%}), wrong actions {wrong}", flush=True)


def measure(arguments: argparse.Namespace) -> None:
    bench = Bench(arguments)
    model, kind, cases = bench.model, Listener, bench.cases()
    if arguments.transcripts:
        keep_transcripts(bench.recognizer, arguments.transcripts)
        model, kind = RememberingModel(model), UnhurriedListener  # Most requests are heard alike in every room.
    # As in `listen` with files, and in `eval`, a doubtful call is not read back.
    settings = {"confirm_below": 0, "veto": lambda _: True, "language": arguments.language}
    listener = kind(model, bench.tools, bench.recognizer, **settings)
    typed = [Assistant(model, bench.tools, **settings).ask(case.query).calls for case in cases]
    report("typed", typed, cases)
    for room in arguments.room or ["quiet"]:
        answers, waits = [], []
        for turn, case in enumerate(cases):
            speech = bench.say(case.query, turn)
            sound = np.concatenate([silence(1), speech, silence(1)])
            if room != "quiet":
                sound += (noise if room == "noise" else bench.babble)(len(sound), turn) * speech.std() / 10**0.5
            listener.reset()
            exchanges = list(listener.listen(sound))
            answers.append([call for exchange in exchanges for call in exchange.reply.calls])
            waits += [exchange.ms_after_speech for exchange in exchanges if exchange.reply.calls]
            if same_calls(typed[turn], case.calls) and not same_calls(answers[-1], case.calls):
                print(f"  {case.query!r} was heard as {[exchange.heard for exchange in exchanges]}", flush=True)
        report(room, answers, cases)
        if waits and not arguments.transcripts:
            print(f"  median from the end of speech to the call: {statistics.median(waits):.0f} ms ({bench.machine})")


if __name__ == "__main__":
    parser = common_arguments(__doc__, requests=50)
    parser.add_argument("--room", action="append", choices=["quiet", "noise", "babble"], help="may be repeated")
    parser.add_argument("--language", help="default: detected")
    parser.add_argument("--transcripts", type=Path, help="keep them here; delete it when the speech side changes")
    measure(parser.parse_args())
