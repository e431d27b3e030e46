"""A Whisper checkpoint's sizes and tensors."""

from dataclasses import dataclass
from typing import Any

from hammer_edge.errors import ExportError
from hammer_edge_export.source import Source
from hammer_edge_export.tensors import Floats, TensorFiles

NORM_EPSILON = 1e-5


@dataclass(frozen=True)
class Shape:
    """The fields have the names that config.json gives them."""

    d_model: int
    num_mel_bins: int
    vocab_size: int
    encoder_layers: int
    decoder_layers: int
    encoder_attention_heads: int
    decoder_attention_heads: int
    encoder_ffn_dim: int
    decoder_ffn_dim: int
    max_source_positions: int
    max_target_positions: int


class WhisperWeights:
    def __init__(self, source: Source) -> None:
        self.shape = _read_shape(source.json("config.json"))
        self._files = TensorFiles(source.folder / name for name in source.weight_files())

    def read(self, name: str, *shape: int) -> Floats:
        tensor = self._files.read(f"model.{name}")
        if tensor.shape != shape:
            raise ExportError(f"'{name}' has the shape {tensor.shape}, but config.json implies {shape}. Correct it.")
        return tensor

    def linear(self, name: str) -> tuple[Floats, Floats | None]:
        """A weight and its bias. Keys have none."""
        width = self.shape.d_model
        inner = self.shape.encoder_ffn_dim if name.startswith("encoder") else self.shape.decoder_ffn_dim
        rows, columns = {"fc1": (inner, width), "fc2": (width, inner)}.get(name.rpartition(".")[2], (width, width))
        bias = None if name.endswith("k_proj") else self.read(f"{name}.bias", rows)
        return self.read(f"{name}.weight", rows, columns), bias

    def norm(self, name: str) -> tuple[Floats, Floats]:
        return self.read(f"{name}.weight", self.shape.d_model), self.read(f"{name}.bias", self.shape.d_model)

    def convolution(self, number: int) -> tuple[Floats, Floats]:
        name, width = f"encoder.conv{number}", self.shape.d_model
        channels = self.shape.num_mel_bins if number == 1 else width
        return self.read(f"{name}.weight", width, channels, 3), self.read(f"{name}.bias", width)

    def positions(self, part: str) -> Floats:
        count = self.shape.max_source_positions if part == "encoder" else self.shape.max_target_positions
        return self.read(f"{part}.embed_positions.weight", count, self.shape.d_model)

    def embedding(self) -> Floats:
        """It is also the output head."""
        return self.read("decoder.embed_tokens.weight", self.shape.vocab_size, self.shape.d_model)


def _read_shape(config: dict[str, Any]) -> Shape:
    sizes = {name: config.get(name, 0) for name in Shape.__annotations__}
    if wrong := [name for name, size in sizes.items() if type(size) is not int or size < 1]:
        raise ExportError(f"config.json has no usable '{wrong[0]}'. Download or save the model again.")
    shape = Shape(**sizes)
    is_usual = (
        config.get("activation_function", "gelu") == "gelu"
        and not config.get("scale_embedding")
        and config.get("tie_word_embeddings", True)
        and (shape.max_source_positions, shape.max_target_positions) == (1500, 448)
        and shape.encoder_attention_heads == shape.decoder_attention_heads
        and shape.d_model % shape.encoder_attention_heads == 0
    )
    if not is_usual:
        raise ExportError("This model is built differently from OpenAI's Whisper. Use one such as openai/whisper-base.")
    return shape
