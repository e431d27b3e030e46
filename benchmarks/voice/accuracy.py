"""Score a suite's requests typed, spoken, and spoken over noise that is 10 dB below the speech."""

import numpy as np
from clips import Bench, common_arguments, noise, silence

from hammer_edge import Assistant
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.voice import Listener

if __name__ == "__main__":
    parser = common_arguments(__doc__, requests=50)
    parser.add_argument("--rooms", nargs="+", choices=["quiet", "noise", "babble"], default=["quiet"])
    parser.add_argument("--language", help="default: detected")
    arguments = parser.parse_args()
    bench = Bench(arguments)
    # As in `listen` with files, and in `eval`, a doubtful call is not read back.
    settings = {"confirm_below": 0, "veto": lambda _: True, "language": arguments.language}
    listener, cases = Listener(bench.model, bench.tools, bench.recognizer, **settings), bench.cases()

    def report(name: str, answers: list[list]) -> None:
        right = [same_calls(calls, case.calls) for calls, case in zip(answers, cases, strict=True)]
        wrong = sum(bool(calls) and not is_right for calls, is_right in zip(answers, right, strict=True))
        print(f"{name}: exact {sum(right)} of {len(cases)} ({np.mean(right):.1%}), wrong actions {wrong}", flush=True)

    typed = [Assistant(bench.model, bench.tools, **settings).ask(case.query).calls for case in cases]
    report("typed", typed)
    for room in arguments.rooms:
        answers = []
        for turn, case in enumerate(cases):
            speech = bench.say(case.query, turn)
            sound = np.concatenate([silence(1), speech, silence(1)])
            if room != "quiet":
                sound += (noise if room == "noise" else bench.babble)(len(sound), turn) * speech.std() / 10**0.5
            listener.reset()
            exchanges = list(listener.listen(sound))
            answers.append([call for exchange in exchanges for call in exchange.reply.calls])
            if same_calls(typed[turn], case.calls) and not same_calls(answers[-1], case.calls):
                print(f"  {case.query!r} was heard as {[exchange.heard for exchange in exchanges]}", flush=True)
        report(room, answers)
