"""A whole model whose answers a test gives by request, for code that makes its own calls to `decide`."""

import threading

from hammer_edge import Model
from hammer_edge.dialects.messages import read_history
from hammer_edge.dialects.prompt import chat_prompt
from support import ScriptedModel, hesitating


class AnsweringModel(Model):
    """`answers` maps a request to calls, to the text of an answer, or to a script. Any other request is declined.

    The request is "" after a tool's result. Each pass waits until `gate` is set.
    """

    def __init__(self, folder, answers=(), words="Hello there."):
        self.scripted = ScriptedModel(folder)
        super().__init__(self.scripted.bundle, self.scripted.backend)
        self.answers, self.words, self.asked, self.ended = dict(answers), words, [], []
        self.gate, self.in_pass, self._turn = threading.Event(), threading.Event(), threading.Lock()
        self.gate.set()

    def decide(self, query, tools, **settings):
        turns = read_history(settings.get("history"))
        request = query or (turns[-1].text if turns and turns[-1].role == "user" else "")
        shown = {key: settings[key] for key in settings.keys() & {"names", "history", "context", "tool_choice"}}
        with self._turn:
            self.asked.append((request, turns, settings.get("context")))
            prompt = self._codec.tokenizer.encode(self.prompt(query, tools, **shown)[0])
            self._want(self.answers.get(request, []), len(prompt))
            self.ended.append(super().decide(query, tools, **settings))
            return self.ended[-1]

    def write(self, messages, **settings):
        with self._turn:
            self._want(self.words, len(chat_prompt(self._codec, read_history(messages)).ids), longest=1)
            return super().write(messages, **settings)

    def _want(self, answer, prompt_length, longest=24):
        backend = self.scripted.backend
        answer = self._codec.dialect.syntax.write(answer) if isinstance(answer, list) else answer
        script = self.scripted.wanting(answer, longest) if isinstance(answer, str) else answer

        def gated(written):
            self.in_pass.set()
            while not self.gate.wait(0.005) and not backend.interrupted:
                pass
            return script(written)

        backend.script, backend.prompt_length = gated, prompt_length

    def torn_between(self, favourite, other):
        """A script that likes the first calls only a little better."""
        return hesitating(self.scripted, favourite, other)
