"""Tools with flat parameters, as a grammar in llama.cpp's GBNF for the same answers that our own grammar allows."""

import itertools
import json

_MOST_LISTED = 200
_ANY_ORDER = 4
_KINDS = {
    "string": r'( [^"\\\x00-\x1f] | "\\" ["\\/bfnrt] )* "\""',
    "integer": '"-"? ( "0" | [1-9] [0-9]{0,15} )',
    "number": '"-"? ( "0" | [1-9] [0-9]{0,15} ) ( "." [0-9]{1,16} )?',
    "boolean": '"true" | "false"',
    "null": '"null"',
}


def write_gbnf(tools, syntax):
    rules, calls = [], []
    for index, tool in enumerate(tools):
        names = {key: f"t{index}p{place}" for place, key in enumerate(tool.parameters["properties"])}
        for key, schema in tool.parameters["properties"].items():
            rules.append(f"{names[key]} ::= {_text(syntax.argument_start(key))} ( {_value(schema, syntax)} )")
        required = [names[key] for key in tool.parameters.get("required", ())]
        arguments = _arguments(list(names.values()), required, _text(syntax.comma))
        calls.append(f"{_text(syntax.call_start(tool.name))} ( {arguments} ) {_text(syntax.call_end)}")
    answer = f"{_text(syntax.opening)} call ( {_text(syntax.separator)} call )* {_text(syntax.closing)}"
    decline = f" | {_text(syntax.decline)}" if syntax.decline else ""
    return "\n".join([f"root ::= {answer}{decline}", f"call ::= {' | '.join(calls)}", *rules]) + "\n"


def _text(text):
    return json.dumps(text, ensure_ascii=False)


def _arguments(names, required, comma):
    if len(names) > _ANY_ORDER:
        return f'"" | ( {" | ".join(names)} ) ( {comma} ( {" | ".join(names)} ) )*'
    orders = (order for count in range(len(names) + 1) for order in itertools.permutations(names, count))
    return " | ".join(f" {comma} ".join(order) or '""' for order in orders if set(required) <= set(order))


def _value(schema, syntax):
    if "anyOf" in schema:
        return " | ".join(_value(option, syntax) for option in schema["anyOf"])
    values = schema.get("enum")
    if schema.get("type") == "integer" and schema.get("maximum", 1e9) - schema.get("minimum", -1e9) <= _MOST_LISTED:
        values = values or range(schema["minimum"], schema["maximum"] + 1)
    if values:
        return " | ".join(_text(syntax.write_value(value)) for value in values)
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if not set(kinds) <= _KINDS.keys():
        raise SystemExit(f"The benchmark's grammar takes only flat parameters, not {kinds}. Use other tools.")
    return " | ".join(f"{_text(syntax.quote) if kind == 'string' else ''} {_KINDS[kind]}" for kind in kinds)
