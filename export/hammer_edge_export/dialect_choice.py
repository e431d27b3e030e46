"""Which dialect a checkpoint speaks, and whose wording its prompts get."""

import re
import sys
from dataclasses import replace
from typing import Any

import jinja2

from hammer_edge.calls import Call
from hammer_edge.dialects.dialect import SYNTAXES, Dialect, own_template
from hammer_edge.dialects.prompt import render_template
from hammer_edge.dialects.tool_shapes import shown_tool
from hammer_edge.errors import ExportError
from hammer_edge_export.architecture import is_dense_granite
from hammer_edge_export.instructions import carried_by, read_instructions
from hammer_edge_export.source import TOOL_TEMPLATE, Source
from hammer_edge_export.tokenizer_files import named_token

# `tune` writes this key into the config.json of the checkpoints that it saves.
TUNED_DIALECT = "hammer_edge_dialect"

# For a template that writes no calls itself: it asks for a dialect's calls if its text holds this.
_MARKS = {
    "hammer": r"\[BEGIN OF TASK INSTRUCTION\]",
    "smollm-chat": r"<tool_call>\[",
    "qwen": r"""<tool_call>(\s|\\n)*\{+\\*["'](name|arguments)""",
    "xlam": "single JSON array",
    "functiongemma": "<start_function_call>",
}
# Dialects whose spelling of a call a published template may write.
_PUBLISHED = ("hammer", "qwen", "smollm-chat", "llama", "xlam", "functiongemma")
_OWN_WORDINGS = ("hammer", "qwen", "smollm", "smollm-chat")
_UNKNOWN_FORMAT = "its chat template asks for calls in a form that is not supported"
_NO_FORMAT = "its chat template says nothing of tools"
_FUNCTIONGEMMA_STAND_IN = "You can do function calling. These are the functions"
# Granite's first token is where its attention rests when it has nothing to look at. The bos_token that it names cannot
# serve for that, and a model that starts with it overlooks its first tool. Its own template starts like this.
_GRANITE_OPENING = "<|start_of_role|>system<|end_of_role|>"

_CALL = Call("probe_tool_name", {"room": "probe_room"})
_TOOL = {
    "name": _CALL.name,
    "description": "A probe.",
    "parameters": {"type": "object", "properties": {"room": {"type": "string", "enum": ["den"]}}, "required": []},
}
_REQUEST = {"role": "user", "content": "ping"}
_RENDERING_ERRORS = (jinja2.TemplateError, TypeError, ValueError, LookupError)


def choose_dialect(
    source: Source, name: str | None = None, template: str | None = None, instructions: str | None = None
) -> Dialect:
    """The arguments after `source` are the user's choices: a dialect's name, and the text of two files."""
    for_tools, for_chat = _chat_templates(source)
    name = name or _detect(source, for_tools, template)
    if name not in SYNTAXES:
        raise ExportError(f"There is no dialect '{name}'. Choose from: {', '.join(SYNTAXES)}.")
    if template and name == "smollm":
        name = "smollm-chat"  # The plain rendering has no use for a chat template.
    fallback = own_template("compact") if name == "compact" else for_tools or own_template("chatml")
    dialect = _with_wording(_bare_dialect(source, name, template or fallback), is_users=bool(template))
    if not template and name != "compact" and for_chat != for_tools:
        dialect = replace(dialect, template_without_tools=for_chat)
    if name != "smollm" and _show_tools(dialect).rstrip().endswith("<think>"):
        print(
            f"Warning: {source.name} was trained to think aloud before it calls, and here it must answer at once, so "
            "it may call little or wrongly. Choose its variant that does not think, or use `hammer-edge tune`.",
            file=sys.stderr,
        )
    return _with_instructions(dialect, instructions)


def _chat_templates(source: Source) -> tuple[str, str]:
    """The template for tools and the one for chat, which are the same unless the checkpoint has two."""
    stored = source.json("tokenizer_config.json").get("chat_template") or ""
    named = {own["name"]: own["template"] for own in stored} if isinstance(stored, list) else {"default": stored}
    files = {"default": source.text("chat_template.jinja"), "tool_use": source.text(TOOL_TEMPLATE)}
    named = files if files["default"] else named | {key: text for key, text in files.items() if text}
    default, for_tools = str(named.get("default") or ""), str(named.get("tool_use") or "")
    return for_tools or default, default or for_tools


def _bare_dialect(source: Source, name: str, template: str) -> Dialect:
    bos, eos = named_token(source, "bos_token"), named_token(source, "eos_token")
    if name == "compact" and is_dense_granite(source.json("config.json")):
        bos = _GRANITE_OPENING
    return Dialect(name, SYNTAXES[name], template, None, name == "hammer", bos, eos)


def _detect(source: Source, own: str, given: str | None) -> str:
    """A template that the user has `given` may name a format. If it does not, the model keeps that of its `own`."""
    config = source.json("config.json")
    if TUNED_DIALECT in config:
        return str(config[TUNED_DIALECT])
    kind = str(config.get("model_type"))
    # Hammer 2.0 kept Qwen's template, so only its name or its model card's title tells it apart.
    titles = [source.name, *re.findall(r"^# .*", source.text("README.md"), re.MULTILINE)[:1]]
    if kind.startswith("qwen") and re.search(r"(?i)hammer(?![-_ ]edge)", " ".join(titles)):
        return "hammer"
    for template in filter(None, [given, own]):
        if asked := _format_asked_for(_bare_dialect(source, "qwen", template)):
            return "smollm" if asked == "smollm-chat" else asked
        if "<tool_call>" in template:
            return _fall_back(source, _UNKNOWN_FORMAT, "qwen")
    if re.search(r"tools|tool_call|functions", own):
        return _fall_back(source, _UNKNOWN_FORMAT, "qwen" if kind.startswith("qwen") else "smollm")
    if kind.startswith("qwen"):
        return "qwen" if not own or "<|im_start|>" in own else _fall_back(source, _NO_FORMAT, "qwen")
    if not own:
        return _fall_back(source, "it has no chat template", "smollm" if given else "compact")
    if kind.startswith("gemma3") and "<start_of_turn>" in own:
        return "gemma"
    return "smollm" if "SmolLM" in own else _fall_back(source, _NO_FORMAT, "smollm")


def _fall_back(source: Source, cause: str, name: str) -> str:
    """Not a refusal, because scripts rely on these exports. The grammar keeps such a model's calls valid."""
    print(
        f"Warning: the call format of {source.name} is not known: {cause}. It gets the {name} dialect, which it may "
        f"not have been trained on. Choose with --dialect ({', '.join(SYNTAXES)}) and compare with "
        "`hammer-edge eval`, or teach it a format with `hammer-edge tune`.",
        file=sys.stderr,
    )
    return name


def _format_asked_for(dialect: Dialect) -> str | None:
    """The dialect whose calls the template writes, or else describes. None if it is none of ours."""
    if (written := _written_call(dialect)) is None:
        return next((name for name, mark in _MARKS.items() if re.search(mark, dialect.template)), None)
    spellings = {name: "".join(SYNTAXES[name].write([_CALL]).split()) for name in _PUBLISHED}
    return next((name for name, own in spellings.items() if "".join(written.split()).startswith(own)), None)


def _written_call(dialect: Dialect) -> str | None:
    """What the template writes from the start of an assistant's turn that makes a call; None if it shows no call."""
    record = {"name": _CALL.name, "arguments": _CALL.arguments}
    calling = {"content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": record}]}
    result = {"role": "tool", "name": _CALL.name, "tool_call_id": "call00001", "content": "done"}
    later = [{"role": "assistant", "content": "Done."}, _REQUEST]
    try:
        called = _render(dialect, [_REQUEST, {"role": "assistant"} | calling, result, *later])
        spoken = _render(dialect, [_REQUEST, {"role": "assistant", "content": "probe_reply"}, _REQUEST])
    except _RENDERING_ERRORS:
        return None
    if _CALL.arguments["room"] not in called:
        return None
    return called.removeprefix(spoken.partition("probe_reply")[0].rstrip())


def _with_wording(dialect: Dialect, is_users: bool) -> Dialect:
    """The template shows the tools if it can, and if it asks for this dialect's calls or the user chose it."""
    name = dialect.name
    shown = _show_tools(dialect)
    if name == "hammer" and not is_users and (carried := carried_by(shown)):
        # Hammer 2.1's template has its client's instructions, but under other headings and with tools as Python's repr.
        return replace(dialect, wording=own_template("hammer-turns"), **carried)
    if _CALL.name in shown and name != "smollm" and (is_users or name in ("compact", _format_asked_for(dialect))):
        return replace(dialect, history="named-results", simple_types=True) if name == "functiongemma" else dialect
    if name == "compact":
        raise ExportError("A template for the compact dialect must show the tools. Put {{ signatures }} into it.")
    history = "alternating" if name == "gemma" or "must alternate" in dialect.template else "text"
    return replace(dialect, wording=own_template(name if name in _OWN_WORDINGS else "any-format"), history=history)


def _with_instructions(dialect: Dialect, text: str | None) -> Dialect:
    takes_them = dialect.simple_types or "{{ instruction }}" in (dialect.wording or "")
    if text is not None:
        if not takes_them:
            raise ExportError("--instructions is for Hammer and FunctionGemma, with their own templates. Leave it out.")
        return replace(dialect, **read_instructions(text, dialect.name))
    if not takes_them or dialect.instruction:
        return dialect
    print(
        f"Warning: a {dialect.name} model was trained on fixed wording that this checkpoint does not carry, so it gets "
        "a paraphrase and may do worse. Name a file that has the wording with --instructions: see docs/families.md.",
        file=sys.stderr,
    )
    return dialect if dialect.wording else replace(dialect, instruction=_FUNCTIONGEMMA_STAND_IN)


def _show_tools(dialect: Dialect) -> str:
    try:
        shown = _render(dialect, [_REQUEST])
    except _RENDERING_ERRORS as error:
        raise ExportError(
            f"The chat template does not render ({error}). Give one that does with --template."
        ) from error
    if _REQUEST["content"] not in shown:
        raise ExportError("The chat template does not show the user's message. Give one that does with --template.")
    return shown


def _render(dialect: Dialect, messages: list[dict[str, Any]]) -> str:
    return render_template(dialect, messages=messages, tools=[shown_tool(_TOOL, dialect)], signatures=_CALL.name)
