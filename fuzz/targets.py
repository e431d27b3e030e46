"""What is fuzzed. Each function takes any bytes, and raises only where it has found a fault."""

import contextlib
import functools
import json
import random
import shutil
import tempfile
from pathlib import Path

from jsonschema import Draft202012Validator
from tokenizers import Tokenizer

import hammer_edge
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.matcher import Matcher
from hammer_edge.dialects.bpe import BytePairEncoder
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.dialects.signatures import write_signatures
from hammer_edge.dialects.stubs import write_stubs
from hammer_edge.engine.bundle import MANIFEST, TOKENIZER, _checksum
from hammer_edge.errors import HammerEdgeError, SchemaError
from hammer_edge.schema.validation import first_fault
from hammer_edge.tools.tool import tool_from_schema
from hammer_edge.tools.view import ToolView
from random_schemas import random_parameters

BUNDLE = Path(__file__).parent.parent / "tests/format-1"
KEYWORDS = """type enum const properties required items prefixItems additionalProperties patternProperties propertyNames
anyOf oneOf allOf not if then else $ref $defs minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
maxLength pattern format minItems maxItems uniqueItems contains dependentRequired default description x-aliases a b"""
PLAIN = [None, True, False, 0, 1, -1, 3, 0.1, 1e308, 10**30, "", "a", "#", "#/$defs/a", "date", "^a{2,}$", "List[int]"]
PLAIN += ["string", "integer", "number", "object", "array", "boolean", "null"]


def json_from(source, depth=0):
    """A value that is mostly made of JSON Schema's own words, so that the fuzzer gets past the first checks."""
    kind, size = divmod(next(source, 0), 32)
    if depth > 6 or kind < 3:
        return PLAIN[size % len(PLAIN)]
    if kind == 3:
        return bytes(next(source, 0) for _ in range(size % 12)).decode(errors="replace")
    if kind == 4:
        return [json_from(source, depth + 1) for _ in range(size % 4)]
    keywords = KEYWORDS.split()
    return {keywords[next(source, 0) % len(keywords)]: json_from(source, depth + 1) for _ in range(size % 5)}


def walk(state, source):
    """Follow bytes that the matcher takes, as the input prefers them. Returns the text if it came to an end."""
    text = b""
    while len(text) < 300 and not state.is_complete:
        wanted = next(source, None)
        options = state.next_bytes if state.next_bytes is not None else bytes(range(256))
        start = (wanted or 0) % max(1, len(options))
        order = (b'"}])' if wanted is None else b"") + options[start:] + options[:start]
        byte = next((own for own in order if state.step(own)), None)
        if byte is None:
            return None
        state, text = state.step(byte), text + bytes([byte])
    return text if state.is_complete else None


def schema(data):
    source = iter(data)
    syntax = list(SYNTAXES.values())[next(source, 0) % len(SYNTAXES)]
    parameters = {
        "type": "object",
        "properties": {"v": json_from(source)},
        "required": ["v"],
        "$defs": {"a": json_from(source) or {}},
    }
    try:
        tool = tool_from_schema({"name": "f", "parameters": parameters})
    except SchemaError:
        return
    view = ToolView([tool], masked=len(data) % 2)
    write_signatures([own.schema()["function"] for own in view.shown])
    write_stubs([own.schema()["function"] for own in view.shown])
    first_fault({"v": json_from(source)}, tool.parameters)
    grammar = answer_grammar({own.name: own.parameters for own in view.shown}, syntax, may_decline=False)
    if grammar and (text := walk(Matcher(grammar).start, source)):
        list(map(view.receive, syntax.parse(text.decode())))


@functools.cache
def _sample(seed):
    parameters, syntax = random_parameters(random.Random(seed))[0], list(SYNTAXES.values())[seed % len(SYNTAXES)]
    tool = tool_from_schema({"name": "f", "parameters": parameters})
    return parameters, syntax, ToolView([tool]), answer_grammar({"f": tool.parameters}, syntax, may_decline=False)


def matcher(data):
    parameters, syntax, view, grammar = _sample(sum(data[:2]))
    if grammar and (text := walk(Matcher(grammar).start, iter(data[2:]))):
        for call in map(view.receive, syntax.parse(text.decode())):
            if isinstance(call, hammer_edge.Call):
                Draft202012Validator(parameters, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(
                    call.arguments
                )


def calls(data):
    syntax = list(SYNTAXES.values())[sum(data[:1]) % len(SYNTAXES)]
    text = syntax.opening + syntax.call_start("f") + data[1:].decode(errors="replace")
    assert text.endswith(syntax.parse_partial(text)[2])
    with contextlib.suppress(ValueError):
        syntax.parse(text)
    written = [hammer_edge.Call(data[:3].hex() or "f", {data[3:9].decode(errors="replace"): json_from(iter(data[9:]))})]
    assert not syntax.can_write(written[0].arguments) or syntax.parse(syntax.write(written)) == written


@functools.cache
def _scratch():
    folder = tempfile.TemporaryDirectory()
    return folder, shutil.copytree(BUNDLE, Path(folder.name, "bundle"))


def manifest(data):
    """With a checksum that fits, as anyone can make one."""
    source, folder = iter(data), _scratch()[1]
    record = json.loads((BUNDLE / MANIFEST).read_bytes())
    del record["checksum"]
    part = record
    while (
        isinstance(inner := part[key := sorted(part)[next(source, 0) % len(part)]], dict)
        and inner
        and next(source, 0) % 4
    ):
        part = inner
    part[key] = json_from(source)
    (folder / MANIFEST).write_bytes(
        data if data[:1] == b"{" else json.dumps(record | {"checksum": _checksum(record)}).encode()
    )
    with contextlib.suppress(HammerEdgeError):
        hammer_edge.load(folder, threads=1, cache_dir=False).decide("a", [{"name": "a"}], max_tokens=4)


@functools.cache
def _tokenizers():
    text = (BUNDLE / TOKENIZER).read_text(encoding="utf-8")
    return BytePairEncoder(json.loads(text)), Tokenizer.from_str(text), hammer_edge.load(BUNDLE, cache_dir=False)._codec


def tokenizer(data):
    ours, theirs, codec = _tokenizers()
    text = data.decode(errors="replace")
    tokens = ours.encode(text)
    assert b"".join(codec.vocabulary.pieces[token] for token in tokens) == text.encode()
    assert not text.isascii() or tokens == theirs.encode(text).ids
    typed = text.replace("\0", "<|im_end|>").replace("\1", "<|im_").replace("\2", "\ufdd0").replace("\3", "end|>")
    assert all(codec.vocabulary.pieces[token] for token in codec.tokenizer.encode(codec.tokenizer.guard(typed)))
