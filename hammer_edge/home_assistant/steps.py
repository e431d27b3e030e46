"""What a request comes to: things to do, things to say, and questions that must be answered first."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.conversation.confirming import is_plain_yes
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.home_assistant.home import Area, Entity, Home
from hammer_edge.home_assistant.index import Index, index_of
from hammer_edge.home_assistant.vocabulary import Vocabulary, vocabulary_for
from hammer_edge.text.languages import language_for
from hammer_edge.text.words import Word, read_words

_MOST_NAMES_SAID = 3


@dataclass(frozen=True)
class Intent:
    """One of Home Assistant's intents. The slots that name `entity` are added by the route that sends it.

    `template` is Jinja for words to say, which Home Assistant renders with what the intent found.
    """

    name: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    entity: Entity | None = None
    template: str = ""


@dataclass(frozen=True)
class Act:
    """`text` is said once it is done."""

    intents: tuple[Intent, ...]
    text: str = ""


@dataclass(frozen=True)
class Refuse:
    text: str


@dataclass(frozen=True)
class Ask:
    """`take` gives the steps that follow from an answer, or None if the words are no answer to this question."""

    text: str
    take: Callable[[str], "Sequence[Step] | None"]
    is_yes_or_no: bool = False


Step = Act | Refuse | Ask
# From the language code of a request, if it has one, and its words.
PhrasesFor = Callable[[object, Sequence[str]], Phrases]


def stock_phrases(code: object, texts: Sequence[str]) -> Phrases:
    return Phrases(language_for(code, texts), {})


@dataclass(frozen=True)
class Situation:
    """Where, and in which language, a request is made."""

    home: Home
    here: Area | None
    phrases: Phrases

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_for(self.phrases.language)

    @functools.cached_property
    def index(self) -> Index:
        return index_of(self.home, self.vocabulary)

    def words(self, text: str) -> list[Word]:
        return read_words(text, self.phrases.language)

    def say(self, key: str, entities: Sequence[Entity] = (), **fields: Any) -> str:
        """A language need not have a sentence for each thing that is done."""
        if not self.vocabulary.has_sentence(key):
            return self.phrases.say("done")
        return self.vocabulary.say(key, things=self.things(entities) if entities else "", **fields)

    def things(self, entities: Sequence[Entity], most: int = _MOST_NAMES_SAID) -> str:
        if len(entities) <= most:
            return self.phrases.speech.listed(self.labels(entities))
        counted = "lights" if all(own.domain == "light" for own in entities) else "devices"
        return self.vocabulary.say(counted, count=len(entities))

    def labels(self, entities: Sequence[Entity]) -> list[str]:
        """Their names, with the area where two have the same."""
        names = [own.names[0] for own in entities]
        return [
            f"{name} ({own.area.names[0]})" if own.area and names.count(name) > 1 else name
            for name, own in zip(names, entities, strict=True)
        ]

    def confirming(self, question: str, act: Act) -> Ask:
        def take(answer: str) -> list[Act] | None:
            return [act] if is_plain_yes(answer, Call(""), self.phrases, spoken=question) else None

        return Ask(question, take, is_yes_or_no=True)
