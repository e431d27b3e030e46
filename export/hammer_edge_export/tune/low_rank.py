"""LoRA: a frozen linear layer with a trainable update of low rank."""

import math
from typing import Any

import torch
from torch import nn


class LowRank(nn.Module):
    """With a `rank` of 0 there is no update, but the frozen product can still be made in INT8."""

    levels: torch.Tensor | None

    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base.requires_grad_(False)
        down = torch.randn(rank, base.in_features) / math.sqrt(base.in_features)
        self.down = nn.Parameter(down.to(base.weight), requires_grad=rank > 0)
        self.up = nn.Parameter(base.weight.new_zeros(base.out_features, rank), requires_grad=rank > 0)
        self.levels = None

    def use_int8(self, sample: torch.Tensor) -> None:
        """Multiply by the frozen weight in INT8, which a CPU with VNNI does twice as fast as BF16.

        A few channels of the input are far larger than the rest, and would take all of its range. So half of each
        channel's size in the `sample` moves into the weight (SmoothQuant, arXiv 2211.10438).
        """
        weight = self.base.weight.float()
        sizes = sample[1:].float().square().mean(0).sqrt()  # The first token is an outlier of its own.
        self.smoothing = (weight.square().mean(0).sqrt().clamp(min=1e-6) / sizes.clamp(min=1e-6)).sqrt()
        self.levels, scales = _rounded(weight / self.smoothing)
        self.scales = scales[:, 0]

    def forward(self, value: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor
        if self.levels is None:
            result = self.base(value)
        else:
            result = _Int8Product.apply(value, self.levels, self.smoothing, self.scales)  # type: ignore[no-untyped-call]
            result = result if self.base.bias is None else result + self.base.bias
        return result + value @ self.down.T @ self.up.T if len(self.down) else result


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, value: torch.Tensor, levels: torch.Tensor, smoothing: torch.Tensor, scales: torch.Tensor
    ) -> torch.Tensor:
        ctx.save_for_backward(levels, smoothing, scales)
        return _product(value, smoothing, levels.T, scales)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None, None]:
        levels, smoothing, scales = ctx.saved_tensors
        return _product(gradient, scales, levels, smoothing), None, None, None


def _product(value: torch.Tensor, before: torch.Tensor, levels: torch.Tensor, after: torch.Tensor) -> torch.Tensor:
    rounded, scales = _rounded(value * before)
    return (torch._int_mm(rounded, levels) * scales * after).to(value.dtype)


def _rounded(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp(min=1e-20) / 127
    return (rows * scales.reciprocal()).round().to(torch.int8), scales
