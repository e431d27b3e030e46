"""Speak a suite's requests with Piper, and score the calls that come of them."""

import argparse
import random
import statistics
from pathlib import Path

import hammer_edge
import hearing
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.tools.cases import read_cases
from speaking import Voice
from talk import converse
from transcribing import Whisper

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    for name in ("tools", "cases", "whisper", "voice"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--requests", type=int, default=50, help="a seeded sample of this many")
    arguments = parser.parse_args()
    model, tools = hammer_edge.load(arguments.bundle), hammer_edge.ToolRegistry.from_file(arguments.tools)
    whisper, voice, every = Whisper(arguments.whisper), Voice(arguments.voice), read_cases(arguments.cases)
    cases, right, timed = random.Random(0).sample(every, min(arguments.requests, len(every))), 0, []
    hammer_edge.Assistant(model, tools).prepare()
    for case in cases:
        frames = hearing.frames_of(voice.say(case.query), voice.rate)
        exchanges = list(converse(frames, whisper, hammer_edge.Assistant(model, tools), tools))
        timed += exchanges
        if same_calls([call for own in exchanges for call in own.reply.calls], case.calls):
            right += 1
        else:
            print(case.query, *(f"\n  heard: {own.heard}\n  {own.reply.calls or own.reply.text}" for own in exchanges))
    print(f"Exact: {right} of {len(cases)}. Median ms from the end of speech to the call:")
    print(f"  pause {hearing.PAUSE_FRAMES * hearing.FRAME / hearing.RATE * 1000:.0f}")
    for stage in ("whisper", "assistant"):
        print(f"  {stage} {statistics.median(getattr(own, f'{stage}_ms') for own in timed):.0f}")
