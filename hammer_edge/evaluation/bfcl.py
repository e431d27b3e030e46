"""The single-turn categories of the Berkeley Function-Calling Leaderboard, read from its data folder."""

import functools
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import InputError
from hammer_edge.evaluation.bfcl_rules import is_accepted
from hammer_edge.files import read_json_records
from hammer_edge.tools.cases import Case, read_case

USUAL_CATEGORIES = ("simple", "multiple", "parallel", "parallel_multiple", "irrelevance")
CATEGORIES = (
    *USUAL_CATEGORIES,
    *(f"live_{name}" for name in (*USUAL_CATEGORIES, "relevance")),
    *("simple_java", "simple_javascript"),
)

# The files' names have changed between versions.
_OTHER_NAMES = {"simple": "simple_python", "simple_java": "java", "simple_javascript": "javascript"}


@dataclass(frozen=True)
class Question:
    """`case.calls` is one of the accepted answers."""

    category: str
    case: Case
    functions: list[dict[str, Any]]
    answers: list[dict[str, Any]]

    def accepts(self, calls: Sequence[Call]) -> bool:
        if self.category.endswith("relevance"):
            return bool(calls) != self.category.endswith("irrelevance")
        return is_accepted(calls, self.functions, self.answers)


def read_questions(folder: Path, categories: Sequence[str], sample: int | None = None, skip: int = 0) -> list[Question]:
    """A `sample` is taken from one fixed shuffle of each category, so samples that `skip` each other share nothing."""
    questions = []
    for category in categories:
        path = _find(folder, category)
        records = read_json_records(path)
        if sample is not None:
            records = sorted(
                random.Random(0).sample(records, len(records))[skip : skip + sample], key=lambda pair: pair[0]
            )
        answers = functools.cache(functools.partial(_read_answers, path.parent / "possible_answer" / path.name))
        for line, record in records:
            try:
                accepted = [] if category.endswith("relevance") else answers()[record["id"]]
                questions.append(Question(category, _as_case(line, record, accepted), record["function"], accepted))
            except InputError:
                raise
            except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
                raise InputError(
                    f"{path}, line {line}: not a BFCL question ({error!r}). Get the data again."
                ) from error
    if not questions:
        raise InputError("The sample holds no questions. Lower --skip.")
    return questions


def _find(folder: Path, category: str) -> Path:
    pattern = re.compile(rf"BFCL_v\d+_(?:{category}|{_OTHER_NAMES.get(category, category)})\.json")
    for place in (folder, folder / "data", folder / "bfcl_eval" / "data"):
        if found := sorted(path for path in place.glob("BFCL_*.json") if pattern.fullmatch(path.name)):
            return found[-1]
    raise InputError(
        f"{folder} has no BFCL file for '{category}'. Run `pip download --no-deps bfcl-eval`, unzip the wheel, "
        "and name its bfcl_eval/data folder."
    )


def _read_answers(path: Path) -> dict[str, Any]:
    return {record["id"]: record["ground_truth"] for _, record in read_json_records(path)}


def _as_case(line: int, record: dict[str, Any], accepted: list[dict[str, Any]]) -> Case:
    *history, request = record["question"][0]
    calls = [{"name": name, "arguments": _first_choices(keys)} for answer in accepted for name, keys in answer.items()]
    return read_case(
        line, {"query": request["content"], "history": history, "calls": calls, "tools": record["function"]}
    )


def _first_choices(value: Any) -> Any:
    """An answer lists the accepted values of each key, with "" for leaving it out."""
    if isinstance(value, dict):
        listed = {key: choices if isinstance(choices, list) else [choices] for key, choices in value.items()}
        return {key: _first_choices(choices[0]) for key, choices in listed.items() if choices and choices[0] != ""}
    return [_first_choices(item) for item in value] if isinstance(value, list) else value
