"""The model under training: its loss, its optimizer, and fixing its layers on the export's grid."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import AutoModelForCausalLM

from hammer_edge.engine.cpu import cpu_features
from hammer_edge.errors import ExportError
from hammer_edge_export.quantization import round_trip
from hammer_edge_export.tune.decoder import Decoder
from hammer_edge_export.tune.low_rank import LowRank
from hammer_edge_export.tune.packing import GRAIN, IGNORED, Pack

THREADS = 2

_LARGEST_FULLY_TUNED = 450e6
_LEARNING_RATES = {"full": 3e-4, "lora": 6e-4}
# Granite's weights are about a sixth of the size of SmolLM2's, and a full tune must move them that much less.
_GRANITE_FULL_RATE = 5e-5


class Student:
    """Computes in BF16 where that is fast, while the optimizer keeps FP32 copies of the trainable weights.

    With LoRA, the lowest `frozen_layers` get no update, which shortens the backward pass. `bits` is the precision that
    layers are rounded to as training goes on, or None to leave all rounding to the export.
    """

    def __init__(
        self, folder: Path, bits: int | None, method: str | None, rank: int = 32, frozen_layers: int = 0
    ) -> None:
        has_gpu = torch.cuda.is_available()
        has_bf16 = torch.cuda.is_bf16_supported() if has_gpu else _cpu_gains_from_bf16()
        self.device, self.dtype = "cuda" if has_gpu else "cpu", torch.bfloat16 if has_bf16 else torch.float32
        try:
            self.model: Any = AutoModelForCausalLM.from_pretrained(
                folder, dtype=self.dtype, use_safetensors=True, trust_remote_code=False
            ).to(self.device)
        except (OSError, ValueError, RuntimeError) as error:
            raise ExportError(f"transformers cannot load {folder} ({error}). Download the model again.") from error
        self.method = method or ("full" if self.model.num_parameters() <= _LARGEST_FULLY_TUNED else "lora")
        is_full_granite = self.method == "full" and self.model.config.model_type.startswith("granite")
        self.default_learning_rate = _GRANITE_FULL_RATE if is_full_granite else _LEARNING_RATES[self.method]
        self.layers = self.model.model.layers
        self.decoder = Decoder(self.model)
        self.fixed_layers = 0
        self.trains_on_grid, self._bits = bits is not None, bits or 32
        self._pool = ThreadPoolExecutor(THREADS)
        self._rivals: torch.Tensor | None = None
        self.model.requires_grad_(self.method == "full")
        for table in {self.model.get_input_embeddings().weight, self.model.get_output_embeddings().weight}:
            table.requires_grad_(False)
            self._put_on_grid(table, table)
        for index, layer in enumerate(self.layers) if self.method == "lora" else ():
            for parent, name, linear in _linears(layer):
                setattr(parent, name, LowRank(linear, rank * (index >= frozen_layers)))
        self._masters = {
            weight: weight if self.dtype == torch.float32 else weight.detach().float()
            for weight in self.model.parameters()
            if weight.requires_grad
        }
        self._optimizer = torch.optim.AdamW(self._masters.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    def take_shortcuts(self, sample: Pack, rivals: Sequence[int]) -> None:
        """Trade a little exactness for speed on a CPU: frozen products in INT8, and a softmax over fewer tokens.

        Only the tokens of a pack and these `rivals` then compete. That suits answers which copy from their prompt.
        """
        self._rivals = torch.tensor(rivals, device=self.device)
        if self.device == "cpu" and cpu_features() & {"avx512_vnni", "avx_vnni"}:
            adapted = (linear for _, _, linear in _linears(self.layers) if isinstance(linear, LowRank))
            hooks = [own.register_forward_hook(lambda own, given, _: own.use_int8(given[0])) for own in adapted]
            with torch.no_grad():
                self.loss(sample)
            for hook in hooks:
                hook.remove()

    def loss(self, pack: Pack) -> torch.Tensor:
        """Mean cross-entropy of the answers' tokens."""
        targets, tokens = torch.tensor(pack.targets, device=self.device), None
        if self._rivals is not None:
            seen = torch.unique(torch.cat([targets.new_tensor(pack.ids), targets.clamp(min=0)]))
            others = self._rivals[~torch.isin(self._rivals, seen)]
            tokens = torch.cat([seen, others[: (len(seen) + len(others)) // GRAIN * GRAIN - len(seen)]])
            targets = torch.where(targets == IGNORED, IGNORED, torch.searchsorted(seen, targets))
        return nn.functional.cross_entropy(self.decoder.logits(pack, tokens), targets, ignore_index=IGNORED)

    def learn(self, packs: Sequence[Pack], learning_rate: float) -> float:
        """One step. Several packs are shared out among THREADS, which wastes less than sharing out every operation."""
        weights = [weight for weight in self._masters if weight.requires_grad]
        sizes = [sum(target != IGNORED for target in pack.targets) for pack in packs]

        def differentiate(pack: Pack, size: int) -> tuple[float, Sequence[torch.Tensor]]:
            torch.set_flush_denormal(True)  # Tiny gradients would otherwise take the CPU's slow path.
            loss = self.loss(pack) * (size / sum(sizes))
            return loss.item(), torch.autograd.grad(loss, weights)

        losses, gradients = zip(*(self._pool.map if packs[1:] else map)(differentiate, packs, sizes), strict=True)
        if not math.isfinite(sum(losses)):
            raise ExportError("Training diverged. Run again with a lower --learning-rate.")
        masters = [self._masters[weight] for weight in weights]
        for master, first, *others in zip(masters, *gradients, strict=True):
            master.grad = sum(others, first.float().contiguous())
        del gradients
        nn.utils.clip_grad_norm_(masters, 1.0)
        self._optimizer.param_groups[0]["lr"] = learning_rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        with torch.no_grad():
            for weight, master in zip(weights, masters, strict=True):
                weight.copy_(master)
        return float(sum(losses))

    def adapter(self) -> dict[str, torch.Tensor]:
        """The updates that have not been merged, under PEFT's names."""
        return {
            f"base_model.model.{name}.lora_{letter}.weight": self._masters[weight].detach()
            for name, module in self.model.named_modules()
            if isinstance(module, LowRank) and len(module.down)
            for letter, weight in (("A", module.down), ("B", module.up))
        }

    def fix_layers(self, count: int) -> None:
        """Merge the lowest `count` layers, round them as export will, and stop training them.

        The layers above then learn to make up for the rounding, and the backward pass gets shorter.
        """
        for layer in self.layers[self.fixed_layers : count]:
            for parent, name, linear in _linears(layer):
                if isinstance(linear, LowRank):
                    up, down = (self._masters.get(own, own).float() for own in (linear.up, linear.down))
                    self._put_on_grid(linear.base.weight, linear.base.weight.float() + up @ down)
                    linear.requires_grad_(False)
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
        if isinstance(child, nn.Linear | LowRank) and not isinstance(parent, LowRank)
    ]
