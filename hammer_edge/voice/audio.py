"""Sound from a file, a microphone or the app's own source, as mono samples at one rate."""

import contextlib
import queue
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hammer_edge import limits
from hammer_edge.errors import InputError, MissingExtraError
from hammer_edge.files import StrPath
from hammer_edge.voice.features import RATE, Floats

Audio = bytes | bytearray | memoryview | NDArray[Any]

# The speech detector takes this many samples at a time: 32 ms.
FRAME = 512
FRAME_SECONDS = FRAME / RATE

_LOWEST_RATE, _HIGHEST_RATE = 4_000, 384_000
_MOST_CHANNELS = 64
_BLOCK = 2**16
_MICROPHONE_TIMEOUT = 5.0
# libsndfile reads what there is of a file that was cut short, and notes this in its log.
_SHORTFALL = re.compile(r"^ *(?:data|SSND) : (\d+) \(should be (\d+)\)", re.MULTILINE)
# A recorder that writes to a pipe cannot know the length, and claims about 2 or 4 GB.
_UNKNOWN_LENGTH = 0x7F00_0000


@contextlib.contextmanager
def needing_voice_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError("Listening", "voice") from error


class Resampler:
    """Turns the consecutive pieces of one stream into mono floats at `RATE`."""

    def __init__(self, rate: int) -> None:
        if not isinstance(rate, int | np.integer) or not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
            raise InputError(f"The sample rate must be from {_LOWEST_RATE} to {_HIGHEST_RATE}, not {rate!r}.")
        with needing_voice_extra():
            import soxr
        self.rate = rate
        self._stream = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1)

    def convert(self, audio: Audio, is_last: bool = False) -> Floats:
        samples = _mono(audio)
        return self._stream.resample_chunk(samples, is_last) if self._stream else samples


def read_audio(path: StrPath) -> Floats:
    """A WAV, FLAC, Ogg or MP3 file of any rate, sample width and channel count, as mono floats at 16 kHz."""
    with needing_voice_extra():
        import soundfile
    try:
        with Path(path).open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            # Half a request may be another request, so a part of a file is not answered.
            for claimed, found in _SHORTFALL.findall(sound.extra_info):
                if int(found) < int(claimed) < _UNKNOWN_LENGTH:
                    raise InputError(f"It is cut short, with {found} of its {claimed} bytes of sound. Copy it again.")
            if sound.frames > limits.SOUND_FILE_MINUTES * 60 * sound.samplerate:
                raise InputError(f"It is longer than {limits.SOUND_FILE_MINUTES} minutes. Split it into shorter files.")
            resampler, pieces = Resampler(sound.samplerate), []
            while len(block := sound.read(_BLOCK, "float32")):
                pieces.append(resampler.convert(block))
            return np.concatenate([*pieces, resampler.convert(b"", is_last=True)])
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".")
        raise InputError(f"{path} is damaged or is not a sound file ({cause}). Save it again as WAV.") from error
    except InputError as error:
        raise InputError(f"{path} cannot be used. {error}") from error


def microphone(device: int | str | None = None) -> Iterator[Floats]:
    """Mono floats at 16 kHz from a microphone, without end. What is not fetched at once is kept, not dropped."""
    try:
        with needing_voice_extra():
            import sounddevice
    except OSError as error:
        raise InputError(f"A microphone needs PortAudio ({error}). On Debian: apt install libportaudio2") from error
    recorded: queue.SimpleQueue[Floats] = queue.SimpleQueue()
    try:
        # Many microphones offer only their own rate.
        resampler = Resampler(round(sounddevice.query_devices(device, "input")["default_samplerate"]))
        with sounddevice.InputStream(
            resampler.rate, device=device, channels=1, latency="low", callback=lambda new, *_: recorded.put(new.copy())
        ):
            while True:
                yield resampler.convert(recorded.get(timeout=_MICROPHONE_TIMEOUT))
    except (sounddevice.PortAudioError, ValueError, queue.Empty) as error:
        cause = str(error) or "it has stopped sending sound"
        raise InputError(f"The microphone cannot be used ({cause}). Plug one in, or name a sound file.") from error


def _mono(audio: Audio) -> Floats:
    if isinstance(audio, bytes | bytearray | memoryview):
        if memoryview(audio).nbytes % 2:
            raise InputError("Audio in bytes must hold whole 16-bit samples. Pass an even number of bytes.")
        audio = np.frombuffer(audio, "<i2")
    is_usable = isinstance(audio, np.ndarray) and (audio.dtype.kind == "f" or audio.dtype in (np.int16, np.int32))
    if not is_usable or not (audio.ndim == 1 or (audio.ndim == 2 and 1 <= audio.shape[1] <= _MOST_CHANNELS)):
        raise InputError(
            "Audio must be 16-bit mono bytes, or a numpy array of floats, int16 or int32 whose shape is "
            "[samples] or [samples, channels]."
        )
    samples: Floats = (audio.mean(1) if audio.ndim == 2 else audio).astype(np.float32)
    if not np.isfinite(samples).all():
        raise InputError("The audio holds NaN or infinity. Record or convert it again.")
    return samples.clip(-1, 1) if audio.dtype.kind == "f" else samples / np.float32(-np.iinfo(audio.dtype).min)
