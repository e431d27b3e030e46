"""An offline voice assistant. It listens to the microphone, unless it is given sound files or text to speak."""

import argparse
import itertools
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

import hammer_edge
import hearing
from speaking import Voice
from transcribing import Whisper


class Exchange(NamedTuple):
    heard: str
    reply: hammer_edge.Reply
    whisper_ms: float
    assistant_ms: float


def spoken_names(tools: hammer_edge.ToolRegistry) -> list[str]:
    """The tools' choices, which Whisper may never have met."""
    parameters = (own for tool in tools.schemas() for own in tool["function"]["parameters"]["properties"].values())
    choices = (value for own in parameters if isinstance(own, dict) for value in own.get("enum", ()))
    return list(dict.fromkeys(value for value in choices if isinstance(value, str)))


def converse(
    frames: Iterable[hearing.Sound], whisper: Whisper, assistant: hammer_edge.Assistant, tools: hammer_edge.ToolRegistry
) -> Iterator[Exchange]:
    for sound in hearing.utterances(frames):
        began = time.perf_counter()
        heard = whisper.transcribe(sound, spoken_names(tools))
        understood = time.perf_counter()
        if heard:
            reply = assistant.ask(heard)
            yield Exchange(heard, reply, (understood - began) * 1000, (time.perf_counter() - understood) * 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("sounds", type=Path, nargs="*", help="WAV files")
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--whisper", type=Path, required=True, help="a folder from export_whisper.py")
    parser.add_argument("--language", default="en")
    parser.add_argument("--voice", type=Path, help="a Piper voice's .onnx file; without it, replies are only printed")
    parser.add_argument("--say", metavar="TEXT", action="append", default=[], help="speak this in place of a person")
    parser.add_argument("--save", metavar="WAV", type=Path, help="write the spoken replies here, and do not play them")
    arguments = parser.parse_args()
    if (arguments.say or arguments.save) and not arguments.voice:
        parser.error("--say and --save need a --voice")
    tools, voice = hammer_edge.ToolRegistry.from_file(arguments.tools), arguments.voice and Voice(arguments.voice)
    assistant = hammer_edge.Assistant(hammer_edge.load(arguments.bundle), tools, language=arguments.language)
    assistant.prepare()
    sources = [
        *map(hearing.from_file, arguments.sounds),
        *(hearing.frames_of(voice.say(own), voice.rate) for own in arguments.say),
    ]
    frames, spoken = itertools.chain(*sources) if sources else hearing.from_microphone(), []
    for exchange in converse(frames, Whisper(arguments.whisper, arguments.language), assistant, tools):
        print(f"> {exchange.heard}\n{exchange.reply.text}", flush=True)
        print(f"  Whisper {exchange.whisper_ms:.0f} ms, assistant {exchange.assistant_ms:.0f} ms", flush=True)
        if arguments.save:
            spoken.append(voice.say(exchange.reply.text))
            soundfile.write(arguments.save, np.concatenate(spoken), voice.rate)
        elif voice:
            import sounddevice

            sounddevice.play(voice.say(exchange.reply.text), voice.rate, blocking=True)


if __name__ == "__main__":
    try:
        main()
    except (hammer_edge.HammerEdgeError, OSError, soundfile.LibsndfileError) as error:
        sys.exit(f"talk.py: {error}")
    except KeyboardInterrupt:
        pass
