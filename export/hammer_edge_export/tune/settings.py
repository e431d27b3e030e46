"""What can be set about a tuning run."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shares:
    """How often each variation is used. Names and defaults vary by step, and the rest by request."""

    masked: float = 0.5
    restyled: float = 0.1
    misleading: float = 0.08
    irrelevant: float = 0.05
    off_topic: float = 0.11
    joined: float = 0.22
    incomplete: float = 0.04
    dialogue: float = 0.06
    optional: float = 0.3
    spoken: float = 0.25
    new_values: float = 0.55
    new_defaults: float = 0.5


# The general model already reads masked names and joins requests, so a short run is spent on the app's own cases.
GENERAL_SHARES = Shares(masked=0.12, restyled=0.04, misleading=0.0, joined=0.1, new_values=0.4, new_defaults=0.1)


@dataclass(frozen=True)
class Settings:
    """None means: chosen from the model and the cases."""

    precision: str = "int4"
    keep_dialect: bool = False
    language: str | None = None
    steps: int | None = None
    learning_rate: float | None = None
    method: str | None = None
    held_back: float = 0.1
    seed: int = 0
    shares: Shares = field(default_factory=Shares)
