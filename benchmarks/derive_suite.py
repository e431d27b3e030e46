"""Harder suites made from an existing one. docs/accuracy.md has the commands that its figures came from."""

import argparse
import json
import random
import re
from pathlib import Path
from typing import Any

Record = dict[str, Any]


def with_other_names(record: Any, names: dict[str, str]) -> Any:
    text = json.dumps(record)
    for old, new in names.items():
        text = re.sub(re.escape(old.lower()), new.lower(), text)
        text = re.sub(re.escape(old), new, text, flags=re.IGNORECASE)
    return json.loads(text)


def renamed_cases(cases: list[Record], names: dict[str, str]) -> list[Record]:
    """Only the cases in which a renamed value is both said and expected."""
    pairs = ((case, with_other_names(case, names)) for case in cases)
    return [new for old, new in pairs if new["calls"] != old["calls"] and new["query"] != old["query"]]


def joined_cases(cases: list[Record], draws: int = 100) -> list[Record]:
    rng, with_calls = random.Random(0), [case for case in cases if case["calls"]]
    return [
        {"query": f"{first['query'].rstrip('?')} and {second['query']}", "calls": first["calls"] + second["calls"]}
        for first, second in (rng.sample(with_calls, 2) for _ in range(draws))
        if first["calls"] != second["calls"]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a folder with tools.json and dev.jsonl")
    parser.add_argument("output", type=Path, help="gets joined.jsonl, renamed.jsonl and renamed-tools.json")
    parser.add_argument("names", nargs="+", metavar="OLD=NEW", help="enum values to rename")
    arguments = parser.parse_args()
    names = dict(pair.split("=", 1) for pair in arguments.names)
    cases = [json.loads(line) for line in (arguments.suite / "dev.jsonl").read_text(encoding="utf-8").splitlines()]
    tools = json.loads((arguments.suite / "tools.json").read_text(encoding="utf-8"))
    arguments.output.mkdir(parents=True, exist_ok=True)
    (arguments.output / "renamed-tools.json").write_text(json.dumps(with_other_names(tools, names)))
    for name, records in (("joined", joined_cases(cases)), ("renamed", renamed_cases(cases, names))):
        (arguments.output / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


if __name__ == "__main__":
    main()
