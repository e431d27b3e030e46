"""Sound from a microphone or a file, cut into utterances."""

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
import webrtcvad
from numpy.typing import NDArray

RATE = 16_000
FRAME = 480  # 30 ms
# This much silence ends an utterance, so it is also the least wait after the last word.
PAUSE_FRAMES = 16

_LEAD_FRAMES, _LEAST_VOICED_FRAMES, _MOST_FRAMES = 10, 6, 900

Sound = NDArray[np.float32]


def frames_of(sound: Sound, rate: int) -> Iterator[Sound]:
    mono = soxr.resample(sound.mean(axis=1) if sound.ndim > 1 else sound, rate, RATE)
    padded = np.pad(mono, (0, -len(mono) % FRAME + FRAME * 2 * PAUSE_FRAMES))
    return iter(padded.reshape(-1, FRAME))


def from_file(path: Path) -> Iterator[Sound]:
    return frames_of(*soundfile.read(path, dtype="float32"))


def from_microphone() -> Iterator[Sound]:
    import sounddevice  # Needs PortAudio, which files do not.

    with sounddevice.InputStream(RATE, FRAME, channels=1, dtype="float32") as stream:
        while True:
            # What piled up while the assistant was busy is its own voice.
            if stream.read_available > FRAME * _LEAD_FRAMES or (read := stream.read(FRAME))[1]:
                stream.stop()
                stream.start()
            else:
                yield read[0][:, 0]


def utterances(frames: Iterable[Sound]) -> Iterator[Sound]:
    detector, lead = webrtcvad.Vad(2), deque[Sound](maxlen=_LEAD_FRAMES)
    heard: list[Sound] = []
    voiced = silent = 0
    for frame in frames:
        is_speech = detector.is_speech((frame.clip(-1, 1) * 32767).astype("<i2").tobytes(), RATE)
        if not heard and not is_speech:
            lead.append(frame)
            continue
        heard.append(frame)
        voiced, silent = voiced + is_speech, 0 if is_speech else silent + 1
        if silent == PAUSE_FRAMES or len(heard) == _MOST_FRAMES:
            if voiced >= _LEAST_VOICED_FRAMES:
                yield np.concatenate([*lead, *heard])
            lead.clear()
            heard, voiced, silent = [], 0, 0
