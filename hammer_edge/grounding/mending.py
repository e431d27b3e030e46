"""Corrections that need no judgement: arithmetic, exact names, ranges, and values that nothing in the request gives.

They are made however sure the model is. Each returns the calls as they should be.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from hammer_edge import limits
from hammer_edge.calls import Call, OutOfRange
from hammer_edge.grounding.alignment import COPIED, RECALLED, UNSAID, Answer
from hammer_edge.grounding.candidates.candidate import CERTAIN, CUED, PLAUSIBLE, Candidate
from hammer_edge.grounding.candidates.choices import THE_REST
from hammer_edge.grounding.candidates.numbers import MEASURED, OUT_OF_RANGE
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import Parameter
from hammer_edge.retrieval.index import Place
from hammer_edge.schema.validation import first_fault
from hammer_edge.text.words import read_words

_LONGEST_CODE = 3  # Letters of a value such as "fr", which a model may work out and need not copy.
_SHARED_START = 4  # Letters by which "Christopher" tempts a model to pick "Christina".


def mend(calls: Sequence[Call], evidence: Evidence, may_withhold: bool, skipped: Sequence[str] = ()) -> Answer:
    """Unless it `may_withhold`, no call is dropped or left waiting for an argument."""
    answer = Answer(calls, evidence)
    if may_withhold and (broken := _out_of_range(answer)):
        kept = [call for index, call in enumerate(calls) if index not in broken]
        answer = Answer(kept, evidence, ["out of range"], list(broken.values()))
    for name, correct in MENDS.items():
        if answer.calls and name not in skipped and (mended := correct(answer)) != answer.calls:
            mended = mended if may_withhold else _made_whole(mended, answer.calls)
            if mended != answer.calls:
                answer = Answer(mended, evidence, [*answer.mends, name], answer.out_of_range)
    return answer


def _made_whole(mended: list[Call], written: list[Call]) -> list[Call]:
    """Where a call is demanded, a required value that was withdrawn comes back."""
    if len(mended) == len(written):
        mended = [
            Call(
                new.name,
                {key: old.arguments.get(key, own) if own is ... else own for key, own in new.arguments.items()},
            )
            for new, old in zip(mended, written, strict=True)
        ]
    return mended if mended and not any(... in call.arguments.values() for call in mended) else written


def numbers_out_of_range(name: str, answer: Answer) -> list[OutOfRange]:
    """The numbers that an answer does not use, and that only break the limits of a tool's parameters."""
    tool, candidates = answer.evidence.tools[name], answer.evidence.candidates(name)
    fitting = frozenset[int]().union(*(own.words for own in candidates if own.source == MEASURED))
    return [
        OutOfRange(tool.real.name, parameter.name, own.value, parameter.minimum, parameter.maximum)
        for own in candidates
        if own.source == OUT_OF_RANGE and own.words.isdisjoint(answer.used | fitting)
        if (parameter := tool.parameters[own.key]).is_judged
    ]


def _out_of_range(answer: Answer) -> dict[int, OutOfRange]:
    """By the index of each call that has another number in place of one that the grammar would not let it write."""
    return {
        index: broken
        for index, parameter, source in answer.arguments()
        if parameter.is_number and (source.source in (UNSAID, RECALLED) or source.value is ...)
        for broken in numbers_out_of_range(answer.calls[index].name, answer)
        if broken.parameter == parameter.name
    }


def _drop_forbidden(answer: Answer) -> list[Call]:
    """ "Don't switch the TV off". Only a clause that opens so is an order: "I don't like this song" is not."""
    request, evidence, kept = answer.evidence.request, answer.evidence, []
    openers = {word.text for word in read_words(" ".join(request.language.openers[:1]))} | request.language.joints
    forbidden = {
        index
        for clause, negation in itertools.product(request.clauses, request.negations)
        if negation.start in clause and request.words[negation.start].text not in ("no", "non")
        if all(word.text in openers for word in request.words[clause.start : negation.start])
        if not any(evidence.holders[index].places for index in negation)  # As in "do not disturb".
        for index in range(negation.stop, clause.stop)
    }
    for call, sources in zip(answer.calls, answer.sources, strict=True):
        # Free text is no sign of what is forbidden: "don't let me forget the milk".
        signs = frozenset[int]().union(*(own.words for own in sources if own.source != COPIED))
        if sum(own.name == call.name for own in answer.calls) == 1:
            signs |= evidence.tool_words(call.name, Place.NAME)
        is_opposite = any(own.value is False for own in sources)  # "Don't share my location"
        kept += [call] * (is_opposite or not signs or not signs <= forbidden)
    return kept


def _convert_amounts(answer: Answer) -> list[Call]:
    """An amount with a unit goes, converted, to the parameter of its kind, and to no other."""
    calls, request = list(answer.calls), answer.evidence.request
    for index, parameter, source in answer.arguments():
        if not parameter.is_number or parameter.is_list or type(source.value) not in (int, float):
            continue
        tool, call = answer.evidence.tools[calls[index].name], calls[index]
        measured = [own for own in answer.evidence.candidates(call.name) if own.source == MEASURED]
        with_units = [own for own in request.quantities if own.unit or (own.is_shortened and measured)]
        amounts = [request.between(own.start, own.end) for own in with_units]
        copied = [words for words in amounts if any(request.words[at].number == source.value for at in words)]
        if source.source == UNSAID:
            # Beside a history, another number may be meant: "two degrees warmer".
            free = [own.words for own in measured if own.words.isdisjoint(answer.used) and not request.background]
            is_akin = any(tool.parameters[own.key].unit == parameter.unit or len(measured) > 1 for own in measured)
            amounts = copied or [words for words in amounts if is_akin and any(own <= words for own in free)]
            calls[index] = _with_value(answer, call, source, None) if amounts else call
        else:
            amounts = [words for words in amounts if source.source == MEASURED and source.words <= words]
        for own in (own for own in measured if amounts and own.words <= amounts[0]):
            is_twin = own.key != parameter.key and tool.parameters[own.key].unit == parameter.unit
            is_made_up = any(it.key == own.key and it.source == UNSAID for it in answer.sources[index])
            if not is_twin and (is_made_up or calls[index].arguments.get(own.key, ...) is ...):
                calls[index] = Call(call.name, calls[index].arguments | {own.key: own.value})
    return calls


def _read_numbers_whole(answer: Answer) -> list[Call]:
    """A model that writes 3 for "three thousand", or 1 for "1.500", has read only part of the number."""
    calls = list(answer.calls)
    for index, parameter, source in answer.arguments():
        if parameter.is_number and source.source == UNSAID and type(source.value) in (int, float):
            digits = str(source.value).replace(".", "").rstrip("0") or "0"
            said = (own for own in answer.evidence.candidates(calls[index].name) if own.key == source.key)
            for own in (own for own in said if own.strength >= PLAUSIBLE and own.words.isdisjoint(answer.used)):
                if str(own.value).startswith(digits) and abs(own.value) >= 10 * abs(source.value):
                    calls[index] = _with_value(answer, calls[index], source, own.value)
    return calls


def _trim_dates(answer: Answer) -> list[Call]:
    """An article is no part of a date, unless the rest is a bare "4th"."""
    calls, request = list(answer.calls), answer.evidence.request
    for index, parameter, source in answer.arguments():
        if parameter.moment and parameter.is_text and source.source == COPIED and source.words:
            first, *rest = sorted(source.words)
            is_long = len(request.text_of(rest).split()) > 1
            if (
                is_long
                and request.words[first].text in request.language.definite
                and request.words[rest[0]].text[0].isdigit()
            ):
                calls[index] = _with_value(answer, calls[index], source, request.text_of(rest))
    return calls


def _take_the_name_said(answer: Answer) -> list[Call]:
    """A name that was not said gives way to one that was, and to a question if the request names a stranger."""
    calls, evidence, request = list(answer.calls), answer.evidence, answer.evidence.request
    for index, parameter, source in answer.arguments():
        is_doubtful = source.source == UNSAID or (source.source == "partly named" and source.strength < CUED)
        if not is_doubtful or source.value not in parameter.choices:
            continue
        written = {word.text for word in read_words(source.value)}
        said = {
            own.value
            for own in _named(evidence, calls[index], parameter)
            if own.words.isdisjoint(answer.used)
            if answer.spare() <= own.words or any(request.words[at].text in written for at in own.words)
        }
        # "Christopher" is not "Christina", though nothing nearer is on the list.
        start, free = source.value.lower()[:_SHARED_START], answer.spare(Place.VALUES) | source.words
        is_near_miss = any(request.words[at].text[:_SHARED_START] == start for at in free | answer.spare())
        is_stranger = (is_near_miss or not free.isdisjoint(request.capitalised)) and not evidence.is_foreign
        is_personal = source.value.istitle() and source.value.isalpha() and parameter.is_required
        if parameter.holds_names and len(said) == 1 and not parameter.is_list and not request.exceptions:
            calls[index] = _with_value(answer, calls[index], source, said.pop())
        elif is_stranger and is_personal and written.isdisjoint(request.words[at].text for at in source.words):
            calls[index] = _with_value(answer, calls[index], source, None)
    return calls


def _follow_corrections(answer: Answer) -> list[Call]:
    """ "To 20, no wait, 22": a value gives way to the one that comes straight after the correction."""
    calls, request = list(answer.calls), answer.evidence.request
    for (index, parameter, source), marker in itertools.product(answer.arguments(), request.corrections):
        following = min((at for at in request.content if at >= marker.stop), default=None)
        later = [
            own
            for own in answer.evidence.candidates(calls[index].name)
            if own.key == source.key and own.strength >= PLAUSIBLE and following in own.words
        ]
        # Of the arguments that could take it, the one that was said last is meant.
        able = {own.key for own in answer.evidence.candidates(calls[index].name) if following in own.words}
        is_last = all(own.start <= source.start for own in answer.sources[index] if own.key in able and own.words)
        if later and is_last and source.start < marker.start and not parameter.is_list and not parameter.is_flag:
            calls[index] = _with_value(answer, calls[index], source, later[0].value)
    return calls


def _withdraw_unsupported(answer: Answer) -> list[Call]:
    """A value that is not said stands only if some word is left that could imply it."""
    calls, evidence, request = list(answer.calls), answer.evidence, answer.evidence.request
    for index, parameter, source in answer.arguments():
        value, sources = source.value, answer.sources[index]
        if isinstance(calls[index].arguments.get(source.key), dict | list) and not parameter.is_list:
            continue
        if source.source == COPIED and parameter.is_text:
            is_echo = any(own.words == source.words for own in sources[: sources.index(source)])
            naming = evidence.tool_words(calls[index].name, Place.NAME)
            is_own_name = bool(source.words & naming) and source.words & request.content <= naming
            is_unsupported = is_own_name if parameter.is_required else is_echo
        elif source.source != UNSAID:
            continue
        elif value is None or not str(value).strip() or (value in parameter.defaults and not parameter.is_required):
            is_unsupported = True
        elif parameter.is_text:
            is_code = len(value) <= _LONGEST_CODE or value.isupper() or any(map(str.isdigit, value))
            is_unsupported = not (is_code or evidence.is_foreign) or not answer.spare()
        elif parameter.holds_names or parameter.is_formatted:
            is_unsupported = not answer.spare()
        elif parameter.is_number:
            described = (request.words[at] in parameter.described_by for at in answer.spare(Place.DESCRIPTION))
            is_unsupported = not (answer.spare() or any(described))
        else:
            # A description may hold the very word that implies a choice, and so may a verb: "I need light" for `on`.
            verbs = {at for at, word in enumerate(request.words) if word.text in request.language.light_words}
            verbs -= evidence.tool_words(calls[index].name, Place.NAME)
            spare = {
                at
                for at in answer.spare(Place.NAME)
                if parameter.is_flag or request.words[at] not in parameter.own_words
            }
            states = {"on": request.language.on_words, "off": request.language.off_words}.get(str(value).lower(), ())
            is_implied = verbs or evidence.is_foreign or any(word.text in states for word in request.words)
            is_needed = parameter.is_required and (is_implied or parameter.is_flag)
            is_unsupported = not (spare or is_needed or request.background)
        if is_unsupported:
            calls[index] = _with_value(answer, calls[index], source, None)
    return calls


def _complete_lists(answer: Answer) -> list[Call]:
    """A list of choices holds each one that was named and not ruled out."""
    calls, evidence = list(answer.calls), answer.evidence
    for index, parameter, source in (
        answer.arguments() if len(calls) == 1 and not answer.evidence.request.exceptions else ()
    ):
        items = calls[index].arguments.get(source.key)
        if parameter.is_list and parameter.choices and isinstance(items, list):
            named = sorted(_named(evidence, calls[index], parameter), key=lambda own: own.start)
            corrected = max((marker.start for marker in evidence.request.corrections), default=0)
            wanted = [
                own.value
                for own in named
                if own.value in items or (own.words.isdisjoint(answer.used) and own.start >= corrected)
            ]
            whole = list(dict.fromkeys([*wanted, *items]))
            changed = Call(calls[index].name, calls[index].arguments | {source.key: whole})
            calls[index] = changed if len(whole) != len(items) and _is_valid(evidence, changed) else calls[index]
    return calls


def _join_lists(answer: Answer) -> list[Call]:
    """ "The hall, the den and the shed" is one list, even if the model shares it out among calls."""
    calls, request = list(answer.calls), answer.evidence.request
    for index in reversed(range(1, len(calls))):
        first, second = calls[index - 1 : index + 1]
        if first.name != second.name or first.arguments.keys() != second.arguments.keys():
            continue
        keys = [key for key, value in first.arguments.items() if value != second.arguments[key]]
        if len(keys) != 1 or not all(isinstance(own.arguments[keys[0]], list) for own in (first, second)):
            continue
        left, right = (
            [at for own in answer.sources[place] if own.key == keys[0] for at in own.words]
            for place in (index - 1, index)
        )
        if left and right and max(left) < min(right):
            between = {word.text for word in request.words[max(left) + 1 : min(right)]}
            joined = Call(first.name, first.arguments | {keys[0]: first.arguments[keys[0]] + second.arguments[keys[0]]})
            if between <= {*request.language.joints, *request.language.definite} and _is_valid(answer.evidence, joined):
                calls[index - 1 : index + 1] = [joined]
    return calls


def _all_but(answer: Answer) -> list[Call]:
    """ "All the lights but not the garage": a call for each of the other values, or a list of them."""
    evidence, first = answer.evidence, answer.calls[0]
    parameters, candidates = evidence.tools[first.name].parameters, evidence.candidates(first.name)
    rest = [own for own in candidates if own.source == THE_REST]
    if len({own.key for own in rest}) != 1 or any(call.name != first.name for call in answer.calls):
        return answer.calls
    key = rest[0].key
    if parameters[key].is_list and not parameters[key].is_required:
        return answer.calls  # An optional list may be the tool's own way to leave some out.

    def meaning(value: str) -> str:
        """The same for a value and its aliases."""
        given = dict.fromkeys(parameters, ...) | {key: [value] if parameters[key].is_list else value}
        received = evidence.knowledge.view.receive(Call(first.name, given))
        return repr(received and received.arguments)

    excepted = {meaning(own.value) for own in candidates if own.key == key and own.source == "named"}
    others: dict[str, Any] = {}
    for own in rest:
        others.setdefault(meaning(own.value), own.value)
    kept = [value for meant, value in others.items() if meant not in excepted]
    values = [kept] if parameters[key].is_list else kept
    return [Call(first.name, first.arguments | {key: own}) for own in values] if len(values) <= limits.CALLS else []


def _drop_repeats(answer: Answer) -> list[Call]:
    """A call that says nothing that another does not. Swapped values, as for there and back, say something."""
    given = [{key: value for key, value in call.arguments.items() if value is not ...} for call in answer.calls]

    def covers(whole: int, part: int) -> bool:
        is_within = all(key in given[whole] and given[whole][key] == value for key, value in given[part].items())
        is_better = len(given[whole]) > len(given[part]) or whole < part
        return answer.calls[whole].name == answer.calls[part].name and is_within and is_better

    return [call for part, call in enumerate(answer.calls) if not any(covers(at, part) for at in range(len(given)))]


MENDS: dict[str, Callable[[Answer], list[Call]]] = {
    "the request forbids it": _drop_forbidden,
    "amount converted": _convert_amounts,
    "number read whole": _read_numbers_whole,
    "date trimmed": _trim_dates,
    "name as said": _take_the_name_said,
    "correction followed": _follow_corrections,
    "all but the exceptions": _all_but,
    "unsupported value withdrawn": _withdraw_unsupported,
    "lists joined": _join_lists,
    "list completed": _complete_lists,
    "repeat dropped": _drop_repeats,
}


def _named(evidence: Evidence, call: Call, parameter: Parameter) -> list[Candidate]:
    """The choices that are plainly named, and not ruled out."""
    return [
        own
        for own in evidence.candidates(call.name)
        if own.key == parameter.key and own.source == "named" and own.words.isdisjoint(evidence.request.ruled_out)
        if own.strength == CERTAIN or not own.words <= evidence.tool_words(call.name, Place.PARAMETERS)
    ]


def _with_value(answer: Answer, call: Call, source: Candidate, value: Any) -> Call:
    """The call with another value in place of one. None takes it out, which leaves a needed argument missing."""
    key, old = source.key, call.arguments.get(source.key)
    if isinstance(old, list):
        items = [value if own == source.value else own for own in old if value is not None or own != source.value]
        value = items or None
    changed = Call(call.name, call.arguments | {key: value})
    if value is None:
        changed = Call(call.name, {name: own for name, own in call.arguments.items() if name != key})
    is_needed = value is None and answer.evidence.tools[call.name].parameters[key].is_required
    if is_needed or not _is_valid(answer.evidence, changed):
        return Call(call.name, call.arguments | {key: ...})
    return changed


def _is_valid(evidence: Evidence, call: Call) -> bool:
    """A call that waits for an argument is checked when it has it."""
    return ... in call.arguments.values() or first_fault(call.arguments, evidence.tools[call.name].schema) is None
