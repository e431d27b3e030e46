"""Prompts and answers for a few made-up apps, on which export measures the source model."""

import random
from pathlib import Path

from hammer_edge.dialects.codec import Codec
from hammer_edge.text.languages import OTHER
from hammer_edge.tools.view import ToolView
from hammer_edge_export.general.corpus import App, as_case, read_apps
from hammer_edge_export.tune.examples import example_from_case
from hammer_edge_export.tune.lessons import Lesson
from hammer_edge_export.tune.packing import Pack, pack_lesson

_FOLDER = Path(__file__).with_name("samples")


def calibration_packs(codec: Codec) -> list[Pack]:
    """About 3,000 tokens in the compact dialect."""
    return [_pack(app, codec, tools=6, requests=20) for app in read_apps([_FOLDER])[1:]]


def checking_pack(codec: Codec) -> Pack:
    """From an app that calibration does not see."""
    return _pack(read_apps([min(_FOLDER.glob("*.yaml"))])[0], codec, tools=3, requests=10)


def _pack(app: App, codec: Codec, tools: int, requests: int) -> Pack:
    offered = dict(list(app.tools.items())[:tools])
    exchanges = [own.exchanges[0] for own in app.requests]
    fitting = [own for own in exchanges if all(call.name in offered for call in own.calls)]
    chosen = random.Random(0).choices(fitting, [3 if own.calls else 1 for own in fitting], k=requests)
    examples = [example_from_case(as_case(own), offered, OTHER) for own in chosen]
    return pack_lesson(Lesson(ToolView(list(offered.values())).shown, examples), codec)
