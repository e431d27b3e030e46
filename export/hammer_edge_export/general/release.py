"""What the general model is made of: a base at one revision, and the adapter in this package."""

from pathlib import Path

from hammer_edge_export.adapter import Adapter
from hammer_edge_export.checkpoint import write_merged
from hammer_edge_export.dialect_choice import TUNED_DIALECT
from hammer_edge_export.source import Source, find_adapter, find_checkpoint

BASE = "ibm-granite/granite-4.0-350m"
REVISION = "bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2"
ADAPTER = Path(__file__).with_name("adapter")
NAME = "hammer-edge general"


def general_checkpoint(folder: Path, adapter: str | None = None) -> Source:
    """Fetch the base, and write it into `folder` with the package's adapter merged, or with another from the recipe."""
    merged = Adapter(find_adapter(adapter or str(ADAPTER)))
    write_merged(find_checkpoint(BASE, REVISION), merged, {TUNED_DIALECT: "compact"}, folder)
    return Source(NAME, folder)
