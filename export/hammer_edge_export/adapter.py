"""Merging a PEFT LoRA into weights as they are read."""

import math
import re

import numpy as np

from hammer_edge.errors import ExportError
from hammer_edge_export.source import Source
from hammer_edge_export.tensors import Floats, TensorFiles

_PREFIX = "base_model.model."


class Adapter:
    def __init__(self, source: Source) -> None:
        self._name = source.name
        self._config = source.json("adapter_config.json")
        if self._config.get("peft_type", "LORA") != "LORA":
            raise ExportError(f"{source.name} is a {self._config['peft_type']} adapter. Only LoRA can be merged.")
        self._files = TensorFiles([source.folder / "adapter_model.safetensors"])
        self._names = {name.removeprefix(_PREFIX): name for name in self._files.names()}
        self._unused = set(self._names)

    def parts_tied_tensors(self) -> bool:
        """An update to the embedding or to the head is to that one alone."""
        return any(name.startswith(("model.embed_tokens.", "lm_head.")) for name in self._names)

    def merge(self, name: str, weight: Floats) -> Floats:
        """The tensor called `name`, with whatever the adapter holds for it."""
        module, _, kind = name.rpartition(".")
        for saved_whole in (name, f"{module}.base_layer.{kind}"):
            if saved_whole in self._names:
                weight = self._fitting(self._take(saved_whole), weight, name)
        if kind != "weight":
            return weight
        if f"{module}.lora_A.weight" in self._names:
            down, up = (self._take(f"{module}.lora_{part}.weight") for part in "AB")
            is_transposed = bool(self._config.get("fan_in_fan_out"))
        elif f"{module}.lora_embedding_A" in self._names:
            down, up = (self._take(f"{module}.lora_embedding_{part}") for part in "AB")
            is_transposed = True
        else:
            return weight
        weight = weight.T if is_transposed else weight
        weight = weight + self._fitting(up @ down, weight, name) * np.float32(self._scale(module, len(down)))
        if f"{module}.lora_magnitude_vector" in self._names:  # DoRA
            weight *= (self._take(f"{module}.lora_magnitude_vector") / np.linalg.norm(weight, axis=1))[:, None]
        return np.ascontiguousarray(weight.T) if is_transposed else weight

    def check_all_merged(self) -> None:
        if self._unused:
            raise ExportError(
                f"The adapter {self._name} has '{min(self._unused)}', which fits nothing in this model. "
                "Export the model that it was trained on."
            )

    def _take(self, name: str) -> Floats:
        self._unused.discard(name)
        return self._files.read(self._names.get(name, name))

    def _fitting(self, update: Floats, weight: Floats, name: str) -> Floats:
        if update.shape != weight.shape:
            raise ExportError(
                f"The adapter {self._name} has the shape {update.shape} for '{name}', and the model {weight.shape}. "
                "Export the model that it was trained on."
            )
        return update

    def _scale(self, module: str, rank: int) -> float:
        patterns = (self._config.get("alpha_pattern") or {}).items()
        alphas = (alpha for pattern, alpha in patterns if re.fullmatch(rf"(.*\.)?({pattern})", module))
        alpha: float = next(alphas, self._config.get("lora_alpha", 8))
        return alpha / (math.sqrt(rank) if self._config.get("use_rslora") else rank)
