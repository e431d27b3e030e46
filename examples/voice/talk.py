"""An offline voice assistant. It listens to the microphone, unless it is given sound files or text to speak."""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile

import hammer_edge
from hammer_edge.voice import Listener, microphone, read_audio
from optimum_whisper import OptimumWhisper
from speaking import Voice


def talk(arguments: argparse.Namespace) -> None:
    model, tools = hammer_edge.load(arguments.bundle), hammer_edge.ToolRegistry.from_file(arguments.tools)
    speech = OptimumWhisper(arguments.whisper) if (arguments.whisper / "encoder_model.onnx").exists() else None
    listener = Listener(
        model, tools, speech or arguments.whisper, language=arguments.language, wake_word=arguments.wake_word
    )
    voice, spoken = arguments.voice and Voice(arguments.voice), []
    recorded = [listener.listen(read_audio(path)) for path in arguments.sounds]
    recorded += [listener.listen(voice.say(text), voice.rate) for text in arguments.say]
    for exchanges in recorded or [listener.listen(microphone())]:
        for exchange in exchanges:
            print(f"> {exchange.heard}\n{exchange.reply.text}\n  {exchange.ms_after_speech:.0f} ms", flush=True)
            if arguments.save:
                spoken.append(voice.say(exchange.reply.text))
                soundfile.write(arguments.save, np.concatenate(spoken), voice.rate)
            elif voice and recorded:
                voice.play(exchange.reply.text)
            elif voice:
                with listener.speaking():
                    voice.play(exchange.reply.text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("sounds", type=Path, nargs="*", help="WAV files")
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--whisper", type=Path, required=True, help="a speech bundle")
    parser.add_argument("--language", default="en")
    parser.add_argument("--wake-word", help="such as 'okay nabu'")
    parser.add_argument("--voice", type=Path, help="a Piper voice's .onnx file; without it, replies are only printed")
    parser.add_argument("--say", metavar="TEXT", action="append", default=[], help="speak this in place of a person")
    parser.add_argument("--save", metavar="WAV", type=Path, help="write the spoken replies here, and do not play them")
    arguments = parser.parse_intermixed_args()
    if (arguments.say or arguments.save) and not arguments.voice:
        parser.error("--say and --save need a --voice")
    try:
        talk(arguments)
    except (hammer_edge.HammerEdgeError, OSError, soundfile.LibsndfileError) as error:
        sys.exit(f"talk.py: {error}")
    except KeyboardInterrupt:
        pass
