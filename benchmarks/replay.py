"""Giving another engine, or our own with no constraint, the prompt that a bundle gets, and reading its answer."""

import ast
import json
import re

from hammer_edge import Call
from hammer_edge.dialects.messages import read_call
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView


class Replay:
    def __init__(self, model, tools):
        self._model, self._tools, self.codec = model, tools, model._codec
        self.syntax = self.codec.dialect.syntax
        self.view = ToolView(current_tools(tools))

    @property
    def endings(self):
        """Text after which nothing more can belong to an answer."""
        last = [] if self.syntax.separator.startswith(self.syntax.closing) else [self.syntax.closing]
        return [text for text in [*last, self.syntax.decline] if text]

    def prompt_ids(self, case):
        return self.codec.tokenizer.encode(self._model.prompt(case.query, self._tools, history=case.history)[0])

    def read(self, text):
        """The calls, or None if the answer is malformed or breaks a schema. Prose is no call."""
        written = read_leniently(text, self.syntax)
        if written is None or any(call.name not in self.view.real for call in written):
            return None
        calls = [self.view.receive(call) for call in written]
        return None if None in calls else [call for call in calls if isinstance(call, Call)]


def read_leniently(text, syntax):
    """As an app would: spacing, quotes and Python's spelling of values are forgiven."""
    try:
        return syntax.parse(text)
    except ValueError:
        pass
    try:
        if syntax.compact:
            return [_python_call(line) for line in ast.parse(text.strip()).body] if "(" in text else []
        found = re.sub(r"</?tool_call>|```(json)?", " ", text).strip()
        records = json.loads(found if found.startswith("[") else "[" + re.sub(r"}\s+{", "},{", found) + "]")
        return [read_call(record) for record in records]
    except (ValueError, SyntaxError, AttributeError, TypeError):
        return None if "(" in text or "{" in text else []


def _python_call(statement):
    class JsonWords(ast.NodeTransformer):
        def visit_Name(self, node):
            return ast.Constant(json.loads(node.id))

    call = statement.value
    if call.args:
        raise ValueError("an argument has no name")
    arguments = {keyword.arg: ast.literal_eval(JsonWords().visit(keyword.value)) for keyword in call.keywords}
    return Call(ast.unparse(call.func), json.loads(json.dumps(arguments)))
