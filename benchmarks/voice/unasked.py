"""Count the actions that come of noise, of small talk, and of requests with and without the wake word."""

import argparse
from collections.abc import Iterable

import numpy as np

from clips import SMALL_TALK, Bench, common_arguments, household_noise, silence
from hammer_edge.voice import Listener
from hammer_edge.voice.features import RATE, Floats


def count(name: str, listener: Listener, sounds: Iterable[Floats]) -> None:
    """The sounds are one stream, as from a microphone."""
    sounds = list(sounds)
    listener.reset()
    exchanges = list(listener.listen(sounds))
    actions = sum(len(exchange.reply.calls) for exchange in exchanges)
    print(f"{name}, {sum(map(len, sounds)) / RATE:.0f} s: {len(exchanges)} taken for requests, {actions} actions")


def measure(arguments: argparse.Namespace) -> None:
    bench = Bench(arguments)

    def listener(wake_word: str | None = None) -> Listener:
        settings = {"wake_word": wake_word, "confirm_below": 0, "veto": lambda _: True}
        return Listener(bench.model, bench.tools, bench.recognizer, **settings)

    def followed_by_silence(*parts: Floats) -> Floats:
        return np.concatenate([*parts, silence(2)])

    always = listener()
    count("Noise", always, (household_noise(10 * RATE, seed) for seed in range(6 * arguments.minutes)))
    count("Six people talking at once", always, [bench.babble(20 * RATE, 0) / 20])
    count("Small talk", always, (followed_by_silence(bench.say(text, turn)) for turn, text in enumerate(SMALL_TALK)))
    requests = {turn: bench.say(case.query, turn) for turn, case in enumerate(bench.cases()) if case.calls}
    for phrase in arguments.wake_word:
        waking = listener(phrase)
        count(f"{len(requests)} requests without {phrase!r}", waking, map(followed_by_silence, requests.values()))
        woken = [
            followed_by_silence(bench.say(f"{phrase}.", turn), silence(0.1), request)
            for turn, request in list(requests.items())[: arguments.woken]
        ]
        count(f"{len(woken)} requests after {phrase!r}", waking, woken)


if __name__ == "__main__":
    parser = common_arguments(__doc__, requests=30)
    parser.add_argument("--minutes", type=int, default=10, help="of noise")
    parser.add_argument("--wake-word", action="append", default=[], help="may be repeated")
    parser.add_argument("--woken", type=int, default=6, help="how many requests are also said after each wake word")
    measure(parser.parse_args())
