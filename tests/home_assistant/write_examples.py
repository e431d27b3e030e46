"""Write the built-in tools' examples from the corpus. Run it after changing one of the corpus's Home Assistant apps."""

import json
from pathlib import Path

from hammer_edge_export.general.corpus import read_apps

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "hammer_edge/home_assistant/examples.jsonl"


def apps():
    return read_apps(sorted((ROOT / "corpus/apps").glob("home-assistant-*.yaml")))


def examples_text():
    """Each request's first turn, unless it lacks an argument."""
    lines = []
    for first in (request.exchanges[0] for app in apps() for request in app.requests):
        if not any(... in call.arguments.values() for call in first.calls):
            calls = [{"name": call.name, "arguments": call.arguments} for call in first.calls]
            lines.append(json.dumps({"query": first.text, "calls": calls}, ensure_ascii=False) + "\n")
    return "".join(lines)


if __name__ == "__main__":
    EXAMPLES.write_text(examples_text(), encoding="utf-8")
