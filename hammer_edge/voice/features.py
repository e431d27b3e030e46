"""The log-mel spectrogram that Whisper takes in place of sound."""

import functools

import numpy as np
from numpy.typing import NDArray

# Whisper, the speech detector and the wake word detector all take this many samples a second.
RATE = 16_000
HOP = 160

Floats = NDArray[np.float32]

_WINDOW = 400


def log_mel(sound: Floats, bins: int, frames: int) -> Floats:
    """[bins, frames], with a frame for every `HOP` samples. Silence follows the sound."""
    padded = np.pad(np.pad(sound, (0, _WINDOW)), _WINDOW // 2, mode="reflect")
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    power = (abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2).astype(np.float32)
    # A matrix product would wake BLAS's threads, which then spin beside onnxruntime's.
    bands = np.pad(np.einsum("bf,tf->bt", _mel_filters(bins), power), ((0, 0), (0, frames - len(windows))))
    logs = np.log10(np.maximum(bands, 1e-10))
    features: Floats = ((np.maximum(logs, logs.max() - 8) + 4) / 4).astype(np.float32)
    return features


@functools.cache
def _mel_filters(count: int) -> Floats:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mels) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    frequencies = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = (edges[index : index + 3] for index in range(count))
    return np.array([np.interp(frequencies, own, [0, 2 / (own[2] - own[0]), 0]) for own in corners], np.float32)
