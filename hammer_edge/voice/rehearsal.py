"""Trying a turn out while the speaker may still go on, so that its decisions are ready when the utterance closes."""

from typing import Any, NamedTuple, cast

from hammer_edge.assistant import Assistant, rehearse_turn
from hammer_edge.calls import Decision, Reply
from hammer_edge.model import Model
from hammer_edge.tools.registry import ToolRegistry, Tools, as_registry


class Rehearsed(NamedTuple):
    """Nothing in the `reply` was run. `is_sure` says that the model was nearer to certainty than to its threshold."""

    reply: Reply
    is_sure: bool


class RememberingModel:
    """Stands in for a model. A decision depends only on its arguments, so one that was made need not be made again."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._text: str | None = None
        self.decisions: dict[str, Decision] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def forget_unless(self, text: str | None) -> None:
        """A little more sound often gives the same words again."""
        if text != self._text:
            self._text, self.decisions = text, {}

    def decide(self, query: str, tools: Tools, **settings: Any) -> Decision:
        key = repr([query, as_registry(tools).schemas(), settings])
        if key not in self.decisions:
            self.decisions[key] = self._model.decide(query, tools, **settings)
        return self.decisions[key]


class Rehearsal:
    """The `assistant` that takes the real turn finds the decisions that were made in trying it out."""

    def __init__(self, model: Model, tools: ToolRegistry, settings: dict[str, Any]) -> None:
        self._model = RememberingModel(model)
        self.assistant = Assistant(cast(Model, self._model), tools, **settings)
        self._sure_from = (1 + model.threshold(settings.get("min_confidence"))) / 2

    def try_out(self, text: str, context: dict[str, Any]) -> Rehearsed:
        self._model.forget_unless(text)
        reply = rehearse_turn(self.assistant, text, context)
        return Rehearsed(reply, all(own.confidence >= self._sure_from for own in self._model.decisions.values()))

    def forget(self) -> None:
        self._model.forget_unless(None)
