"""Tools files: JSON, JSON Lines, YAML, or Python."""

import hashlib
import re
import sys
import traceback
import types
from pathlib import Path
from typing import Any

from hammer_edge.errors import InputError
from hammer_edge.files import read_json_records, read_text
from hammer_edge.tools.confirmation import is_safety_key

_YAML_SCALARS = (
    ("null", r"(?:~|null|Null|NULL|)$"),
    ("bool", r"(?:true|True|TRUE|false|False|FALSE)$"),
    ("int", r"[-+]?(?:0|[1-9][0-9]*)$"),
    ("float", r"[-+]?(?:[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)$"),
    ("merge", r"<<$"),
)


def read_schemas(path: Path) -> list[tuple[str, Any]]:
    """The tool definitions in a data file, each with words for where it stands."""
    records: list[tuple[str, Any]]
    if path.suffix.lower() in (".yaml", ".yml"):
        records = [(str(path), document) for document in read_yaml(path) if document is not None]
    else:
        records = [(f"{path}, line {line}", record) for line, record in read_json_records(path)]
    schemas = [(place, schema) for place, record in records for schema in _unwrapped(record)]
    if not schemas:
        raise InputError(f"{path} holds no tools. Write a list of tool schemas into it.")
    return schemas


def _unwrapped(record: Any) -> list[Any]:
    if isinstance(record, dict):
        for wrapper in ("tools", "functions"):
            if isinstance(record.get(wrapper), list):
                return [_with_shared_keys(schema, record) for schema in record[wrapper]]
    return record if isinstance(record, list) else [record]


def _with_shared_keys(schema: Any, wrapper: dict[Any, Any]) -> Any:
    """A safety key beside the list of tools is meant for all of them, or for those that it lists by name."""
    shared = {key: value for key, value in wrapper.items() if is_safety_key(str(key))}
    if not shared or not isinstance(schema, dict):
        return schema
    name = (schema["function"] if isinstance(schema.get("function"), dict) else schema).get("name")
    meant = {key: name in value if isinstance(value, list) else value for key, value in shared.items()}
    return schema | {"top level of the file": meant}


def read_yaml(path: Path) -> list[Any]:
    import yaml

    class Loader(yaml.SafeLoader):
        """Reads only JSON's scalars, so that `on`, `no`, `07:30` and `2026-01-01` stay text."""

        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
            seen = set()
            for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
            return super().construct_mapping(node, deep)

    Loader.yaml_implicit_resolvers = {
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(pattern)) for tag, pattern in _YAML_SCALARS]
    }
    try:
        return list(yaml.load_all(read_text(path), Loader))
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise InputError(f"{place}: not valid YAML ({getattr(error, 'problem', error)}). Correct it.") from error


def run_tools_module(path: Path) -> Any:
    """Run a Python file and return its `tools`. It can import the files beside it, as a script can."""
    source, filename = read_text(path), str(path.resolve())
    module = types.ModuleType(f"_hammer_edge_tools_{hashlib.sha256(filename.encode()).hexdigest()[:12]}")
    module.__file__ = filename
    sys.modules[module.__name__] = module  # Dataclasses and postponed annotations look their module up.
    if str(path.resolve().parent) not in sys.path:
        sys.path.append(str(path.resolve().parent))
    try:
        exec(compile(source, filename, "exec"), module.__dict__)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == filename]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise InputError(f"{path}, line {line}: {type(error).__name__}: {error}") from error
    if not hasattr(module, "tools"):
        raise InputError(f"{path} defines no 'tools'. Add: tools = hammer_edge.ToolRegistry()")
    return module.tools
