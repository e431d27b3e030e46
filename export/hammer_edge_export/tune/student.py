"""The model under training: its loss, its optimizer, and fixing its layers on the export's grid."""

import math
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import AttentionInterface, AutoModelForCausalLM

from hammer_edge.engine.cpu import cpu_features
from hammer_edge.errors import ExportError
from hammer_edge_export.quantization import round_trip
from hammer_edge_export.tune.packing import IGNORED, Pack, attention_blocks, packed_attention

_LORA_RANK = 32
_LARGEST_FULLY_TUNED = 450e6
_LEARNING_RATES = {"full": 3e-4, "lora": 6e-4}


class _LowRank(nn.Module):
    """A frozen linear layer with a trainable update of low rank."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base.requires_grad_(False)
        self.down = nn.Parameter(
            (torch.randn(_LORA_RANK, base.in_features) / math.sqrt(base.in_features)).to(base.weight)
        )
        self.up = nn.Parameter(base.weight.new_zeros(base.out_features, _LORA_RANK))

    def forward(self, value: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor = self.base(value) + value @ self.down.T @ self.up.T
        return result


class Student:
    """Computes in BF16 where that is fast, while the optimizer keeps FP32 copies of the trainable weights."""

    def __init__(self, folder: Path, bits: int, method: str | None) -> None:
        has_gpu = torch.cuda.is_available()
        has_bf16 = torch.cuda.is_bf16_supported() if has_gpu else _cpu_gains_from_bf16()
        self.device, self.dtype = "cuda" if has_gpu else "cpu", torch.bfloat16 if has_bf16 else torch.float32
        AttentionInterface.register("packed", packed_attention)
        try:
            self.model: Any = AutoModelForCausalLM.from_pretrained(
                folder, dtype=self.dtype, attn_implementation="packed", use_safetensors=True, trust_remote_code=False
            ).to(self.device)
        except (OSError, ValueError, RuntimeError) as error:
            raise ExportError(f"transformers cannot load {folder} ({error}). Download the model again.") from error
        self.method = method or ("full" if self.model.num_parameters() <= _LARGEST_FULLY_TUNED else "lora")
        self.default_learning_rate = _LEARNING_RATES[self.method]
        self.layers = self.model.model.layers
        self.fixed_layers = 0
        self._bits = bits
        for table in {self.model.get_input_embeddings().weight, self.model.get_output_embeddings().weight}:
            table.requires_grad_(False)
            self._put_on_grid(table, table)
        if self.method == "lora":
            for parent, name, linear in _linears(self.layers):
                setattr(parent, name, _LowRank(linear))
        self._masters = {
            weight: weight if self.dtype == torch.float32 else weight.detach().float()
            for weight in self.model.parameters()
            if weight.requires_grad
        }
        self._optimizer = torch.optim.AdamW(self._masters.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    def loss(self, pack: Pack) -> torch.Tensor:
        """Mean cross-entropy of the answers' tokens."""
        config, head = self.model.config, self.model.get_output_embeddings()
        ids, positions, predicting, targets = (
            torch.tensor(values, device=self.device)
            for values in (pack.ids, pack.positions, pack.predicting, pack.targets)
        )
        blocks = attention_blocks(pack, config.num_attention_heads // config.num_key_value_heads, head.weight)
        hidden = self.model.model(ids[None], position_ids=positions[None], use_cache=False, blocks=blocks)[0]
        return nn.functional.cross_entropy(head(hidden[0, predicting]).float(), targets, ignore_index=IGNORED)

    def learn(self, pack: Pack, learning_rate: float) -> float:
        loss = self.loss(pack)
        if not loss.isfinite():
            raise ExportError("Training diverged. Run again with a lower --learning-rate.")
        loss.backward()  # type: ignore[no-untyped-call]
        active = {weight: master for weight, master in self._masters.items() if weight.grad is not None}
        for weight, master in active.items():
            assert weight.grad is not None
            gradient, weight.grad = weight.grad.float(), None
            master.grad = gradient
        nn.utils.clip_grad_norm_(active.values(), 1.0)
        self._optimizer.param_groups[0]["lr"] = learning_rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        with torch.no_grad():
            for weight, master in active.items():
                weight.copy_(master)
        return loss.item()

    def fix_layers(self, count: int) -> None:
        """Merge the lowest `count` layers, round them as export will, and stop training them.

        The layers above then learn to make up for the rounding, and the backward pass gets shorter.
        """
        for layer in self.layers[self.fixed_layers : count]:
            for parent, name, linear in _linears(layer):
                if isinstance(linear, _LowRank):
                    merged = linear.base.weight.float() + self._masters[linear.up] @ self._masters[linear.down]
                    self._put_on_grid(linear.base.weight, merged)
                    setattr(parent, name, linear.base)
                else:
                    self._put_on_grid(linear.weight, self._masters[linear.weight])
            layer.requires_grad_(False)
        self.fixed_layers = max(count, self.fixed_layers)

    def state(self) -> dict[str, Any]:
        """Fixed layers' weights follow from their FP32 copies, which no longer change."""
        masters = [master.detach() for master in self._masters.values()]
        return {"masters": masters, "fixed_layers": self.fixed_layers, "optimizer": self._optimizer.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        with torch.no_grad():
            for (weight, master), saved in zip(self._masters.items(), state["masters"], strict=True):
                weight.copy_(master.copy_(saved))
            self.fix_layers(state["fixed_layers"])
            # In FP32 a weight is its own copy, so it was saved rounded, and a second rounding must be undone.
            for master, saved in zip(self._masters.values(), state["masters"], strict=True):
                master.copy_(saved)
        self._optimizer.load_state_dict(state["optimizer"])

    def _put_on_grid(self, weight: torch.Tensor, values: torch.Tensor) -> None:
        exact = values.detach().float().cpu().numpy()
        weight.data.copy_(torch.from_numpy(exact if self._bits == 32 else round_trip(exact, self._bits)))


def _cpu_gains_from_bf16() -> bool:
    """AVX-512's BF16 is slower than FP32 on Intel, so it counts only beside SSE4a, which only AMD has."""
    features = cpu_features()
    return bool(features & {"amx_bf16", "bf16"}) or features >= {"avx512_bf16", "sse4a"}


def _linears(root: nn.Module) -> list[tuple[nn.Module, str, Any]]:
    return [
        (parent, name, child)
        for parent in root.modules()
        for name, child in parent.named_children()
        if isinstance(child, nn.Linear | _LowRank) and not isinstance(parent, _LowRank)
    ]
