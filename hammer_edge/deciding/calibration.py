"""A confidence threshold that was fitted to one bundle and one scorer, and the file that holds it."""

import json
import logging
from dataclasses import asdict, dataclass
from pathlib import Path

from hammer_edge.deciding.policy import policy_for
from hammer_edge.engine.bundle import HINTS, Bundle
from hammer_edge.errors import InputError
from hammer_edge.files import StrPath, read_json_records, replacing
from hammer_edge.grounding.scorer import Scorer
from hammer_edge.retrieval.hints import load_hints

FORMAT = 1

logger = logging.getLogger(__name__)

_CURE = "Write one with: hammer-edge eval DIR --tools F --cases F --calibrate FILE"


@dataclass(frozen=True)
class Calibration:
    """`min_confidence` holds for this `bundle` and `scorer`. The rest says where it came from."""

    min_confidence: float
    bundle: str
    scorer: str
    wrong_actions: float
    cases: int

    def save(self, path: Path) -> None:
        with replacing(path) as aside:
            aside.write_text(json.dumps({"format": FORMAT, **asdict(self)}, indent=2) + "\n", encoding="utf-8")


def scorer_of(bundle: Bundle) -> Scorer:
    return policy_for(bundle.manifest, load_hints(bundle.folder / HINTS)).scorer


def read_threshold(path: StrPath, bundle: Bundle) -> float:
    records = [record for _, record in read_json_records(path)]
    record = records[0] if len(records) == 1 and isinstance(records[0], dict) else {}
    if type(record.get("format")) is int and record["format"] > FORMAT:
        raise InputError(
            f"{path} is a calibration of format {record['format']}, newer than this hammer-edge. Upgrade it."
        )
    threshold = record.get("min_confidence")
    if isinstance(threshold, bool) or not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
        raise InputError(f'{path} is not a calibration: it needs a "min_confidence" from 0 to 1. {_CURE}')
    if record.get("bundle", bundle.identity) != bundle.identity:
        raise InputError(f"{path} was fitted to another model than {bundle.folder}, whose confidences differ. {_CURE}")
    scorer = scorer_of(bundle)
    if record.get("scorer") != scorer.identity:
        # Whoever calibrated wanted to be careful, so the stricter of the two is the safe one.
        threshold = max(threshold, scorer.threshold)
        logger.warning(
            f"{path} was made for the confidences of another version of hammer-edge, and needs calibrating again. "
            f"Until then the threshold is {threshold:g}, the stricter of the file's and the default. {_CURE}"
        )
    return float(threshold)
