"""Which dialect a checkpoint speaks, and whose wording its prompts get."""

import re
from dataclasses import replace

import jinja2

from hammer_edge.dialects.dialect import SYNTAXES, Dialect, own_template
from hammer_edge.dialects.prompt import render_template
from hammer_edge.errors import ExportError
from hammer_edge_export.architecture import is_dense_granite
from hammer_edge_export.source import Source
from hammer_edge_export.tokenizer_files import named_token

# `tune` writes this key into the config.json of the checkpoints that it saves.
TUNED_DIALECT = "hammer_edge_dialect"

# A template asks for a dialect's calls if its prompt holds this.
_MARKS = {"hammer": "[BEGIN OF TASK INSTRUCTION]", "qwen": "<tool_call>", "smollm-chat": "<tool_call>["}
_PROBE = "probe_tool_name"
# Granite's first token is where its attention rests when it has nothing to look at. The bos_token that it names cannot
# serve for that, and a model that starts with it overlooks its first tool. Its own template starts like this.
_GRANITE_OPENING = "<|start_of_role|>system<|end_of_role|>"


def choose_dialect(source: Source, name: str | None = None, template: str | None = None) -> Dialect:
    own = chat_template(source)
    name = name or _detect(source, template or own)
    if name not in SYNTAXES:
        raise ExportError(f"There is no dialect '{name}'. Choose from: {', '.join(SYNTAXES)}.")
    if template and name == "smollm":
        name = "smollm-chat"  # The plain rendering has no use for a chat template.
    fallback = own_template("compact") if name == "compact" else own or own_template("chatml")
    bos, eos = named_token(source, "bos_token"), named_token(source, "eos_token")
    if name == "compact" and is_dense_granite(source.json("config.json")):
        bos = _GRANITE_OPENING
    dialect = Dialect(name, SYNTAXES[name], template or fallback, None, name == "hammer", bos, eos)
    shown = _probe(dialect)
    if _PROBE in shown and name != "smollm" and (template or _MARKS.get(name, "") in shown):
        return dialect
    if name == "compact":
        raise ExportError("A template for the compact dialect must show the tools. Put {{ signatures }} into it.")
    return replace(dialect, wording=own_template(name))


def chat_template(source: Source) -> str:
    stored = source.text("chat_template.jinja") or source.json("tokenizer_config.json").get("chat_template") or ""
    if isinstance(stored, list):
        by_name = {entry["name"]: entry["template"] for entry in stored}
        stored = by_name.get("tool_use") or by_name.get("default") or ""
    return str(stored)


def _detect(source: Source, template: str) -> str:
    config = source.json("config.json")
    if TUNED_DIALECT in config:
        return str(config[TUNED_DIALECT])
    is_qwen = str(config.get("model_type")).startswith("qwen")
    # Hammer 2.0 kept Qwen's template, so only its name or its model card's title tells it apart.
    titles = [source.name, *re.findall(r"^# .*", source.text("README.md"), re.MULTILINE)[:1]]
    if _MARKS["hammer"] in template or (is_qwen and re.search(r"(?i)hammer(?![-_ ]edge)", " ".join(titles))):
        return "hammer"
    if _MARKS["smollm-chat"] not in template and (is_qwen or _MARKS["qwen"] in template):
        return "qwen"
    return "smollm" if template else "compact"


def _probe(dialect: Dialect) -> str:
    function = {"name": _PROBE, "description": "", "parameters": {"type": "object", "properties": {}}}
    tool = function if dialect.flat_parameters else {"type": "function", "function": function}
    try:
        shown = render_template(
            dialect, messages=[{"role": "user", "content": "ping"}], tools=[tool], signatures=_PROBE
        )
    except (jinja2.TemplateError, TypeError, ValueError) as error:
        raise ExportError(
            f"The chat template does not render ({error}). Give one that does with --template."
        ) from error
    if "ping" not in shown:
        raise ExportError("The chat template does not show the user's message. Give one that does with --template.")
    return shown
