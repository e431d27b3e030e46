"""A confidence threshold that was fitted to one bundle, and the file that holds it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import InputError
from hammer_edge.files import StrPath, read_json_records, replacing

FORMAT = 1

_CURE = "Write one with: hammer-edge eval DIR --tools F --cases F --calibrate FILE"


@dataclass(frozen=True)
class Calibration:
    """Only `min_confidence` has an effect. The rest says where it came from."""

    min_confidence: float
    bundle: str
    wrong_actions: float
    cases: int

    def save(self, path: Path) -> None:
        with replacing(path) as aside:
            aside.write_text(json.dumps({"format": FORMAT, **asdict(self)}, indent=2) + "\n", encoding="utf-8")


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
    return float(threshold)
