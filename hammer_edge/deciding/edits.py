"""The answers that are one step from another: a value changed, added, moved or dropped, or a call added or dropped."""

import itertools
from collections import Counter
from collections.abc import Iterator

from hammer_edge.calls import Call
from hammer_edge.deciding.guesses import Guesses
from hammer_edge.grounding.alignment import COPIED, MISSING, UNSAID, Answer
from hammer_edge.grounding.candidates.candidate import LIKELY, Candidate
from hammer_edge.grounding.request import Request, Words

# Every edit takes time to weigh, so these bound their number.
_MOST_FOR_A_KEY = 3
_MOST_UNSAID_VALUES = 8
_MOST_CALLS_EDITED = 4


def edits_of(answer: Answer, guesses: Guesses) -> Iterator[list[Call]]:
    calls = answer.calls
    yield calls
    for index, call in enumerate(calls[:_MOST_CALLS_EDITED]):
        before, after = calls[:index], calls[index + 1 :]
        yield from ([*before, *own, *after] for own in _in_place_of(call, answer.sources[index], answer, guesses))
        yield [*before, guesses.as_call(call.name, guesses.best(call.name, before)[1]), *after]
        if len(calls) > 1:
            yield from ([*before, *after], [*before, call], [call])
        if after and after[0].name == call.name:
            yield [*before, Call(call.name, call.arguments | after[0].arguments), *after[1:]]


def _in_place_of(call: Call, sources: list[Candidate], answer: Answer, guesses: Guesses) -> Iterator[list[Call]]:
    parameters, request = answer.evidence.tools[call.name].parameters, answer.evidence.request
    sources = [own for own in sources if own.key in parameters]

    def without(*dropped: Candidate) -> Call:
        arguments = dict(call.arguments)
        for key, value, *_ in dropped:
            old = arguments.get(key)
            if isinstance(old, list) and (rest := [item for item in old if item != value]):
                arguments[key] = rest
            elif parameters[key].is_required:
                arguments[key] = ...
            else:
                arguments.pop(key, None)
        return Call(call.name, arguments)

    def given(new: Candidate) -> Call:
        """With a value, where the model would write it. Whatever had the same words gives them up."""
        kept = without(*(own for own in sources if own.words & new.words)).arguments
        old, place = kept.get(new.key, ...), guesses.place(call.name, new)
        value = [*(old if isinstance(old, list) else ()), new.value] if parameters[new.key].is_list else new.value
        if old is not ...:
            return Call(call.name, kept | {new.key: value})
        later = (own for own in sources if own.words or own.source == MISSING)
        following = {own.key for own in later if guesses.place(call.name, own) > place}
        keys = [key for key in kept if key != new.key]
        keys.insert(next((at for at, key in enumerate(keys) if key in following), len(keys)), new.key)
        return Call(call.name, {key: value if key == new.key else kept[key] for key in keys})

    yield from ([without(own)] for own in sources)
    yield [without(*(own for own in sources if own.source == UNSAID))]
    counts = Counter[str]()
    for own in answer.evidence.candidates(call.name):
        counts[own.key] += 1
        if own.strength and counts[own.key] <= _MOST_FOR_A_KEY and not own.gives(call.arguments.get(own.key)):
            yield [given(own)]
            # One verb over a list: "the kitchen and the hall".
            if own.strength >= LIKELY and own.key in call.arguments and own.words.isdisjoint(answer.used):
                yield [call, given(own)] if own.start > min(it.start for it in sources) else [given(own), call]
    for key, parameter in parameters.items():
        values = (True, False) if parameter.is_flag else parameter.choices * (not parameter.is_list)
        if len(values) <= _MOST_UNSAID_VALUES and not any(own.key == key and own.words for own in sources):
            yield from ([given(Candidate(key, value, UNSAID))] for value in values)
    texts = [own for own in sources if own.source == COPIED and own.words and parameters[own.key].is_text]
    for text in texts:
        for words in _other_edges(text.words, request):
            yield [given(Candidate(text.key, request.text_of(words), COPIED, words=words))]
        free = (key for key, own in parameters.items() if own.is_text and key not in call.arguments)
        yield from ([given(text._replace(key=key))] for key in free)
        # "leeks and oat milk" may be two items.
        parts = [text.words.intersection(clause) for clause in request.clauses]
        parts = [part - {min(part)} if request.words[min(part)].is_common else part for part in parts if part]
        if len(parts) > 1 and all(parts):
            items = list(map(request.text_of, parts))
            old = call.arguments[text.key]
            split = [[own for own in old if own != text.value] + items] if isinstance(old, list) else items
            yield [Call(call.name, call.arguments | {text.key: own}) for own in split]
    for left, right in itertools.permutations(texts, 2):
        if max(left.words) + 1 == min(right.words):
            words = left.words | right.words
            yield [given(Candidate(left.key, request.text_of(words), COPIED, words=words))]
    if len(texts) == 2 and not any(parameters[own.key].is_list for own in texts):
        swapped = {texts[0].key: texts[1].key, texts[1].key: texts[0].key}
        yield [Call(call.name, {swapped.get(key, key): value for key, value in call.arguments.items()})]


def _other_edges(words: Words, request: Request) -> Iterator[Words]:
    """A word or two more or fewer at one end."""
    start, stop = min(words), max(words) + 1
    for change in (-2, -1, 1, 2):
        for own in (range(start + change, stop), range(start, stop + change)):
            if own and own.start >= 0 and own.stop <= len(request.words):
                yield frozenset(own)
