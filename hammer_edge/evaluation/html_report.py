"""A suite's results as one HTML page that needs nothing else."""

import json
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import jinja2

from hammer_edge.evaluation.risk import risk_curve
from hammer_edge.evaluation.trial import Trial
from hammer_edge.files import replacing


def write_html(path: Path, title: str, report: dict[str, Any], trials: Sequence[Trial]) -> None:
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["percent"] = lambda rate: "-" if rate is None else f"{rate:.1%}"
    environment.filters["as_json"] = lambda value: json.dumps(value, ensure_ascii=False)
    source = resources.files("hammer_edge.evaluation").joinpath("report.html").read_text(encoding="utf-8")
    curve = risk_curve(trials)
    in_use = [point for point in curve if point.threshold >= report["min_confidence"]][-1:]
    page = environment.from_string(source).render(title=title, report=report, curve=curve, in_use=in_use)
    with replacing(path) as aside:
        aside.write_text(page, encoding="utf-8", errors="backslashreplace")
