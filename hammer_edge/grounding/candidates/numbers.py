"""Numbers, converted to each parameter's unit."""

from collections.abc import Iterator

from hammer_edge.grounding.candidates.candidate import CERTAIN, CUED, PLAUSIBLE, WEAK, Candidate
from hammer_edge.grounding.parameters import Parameter, ToolProfile, plain_number
from hammer_edge.grounding.request import Request
from hammer_edge.text.quantities import Quantity, convert

OUT_OF_RANGE = "out of range"
MEASURED = "with its unit"


def find_numbers(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """An amount fills only a parameter of its kind. One that breaks the limits is found too, so that it can be told."""
    numeric = [own for own in tool.parameters.values() if own.is_number]
    for quantity in request.quantities if numeric else ():
        words = request.between(quantity.start, quantity.end)
        measured = [
            own for own in numeric if quantity.may_have_unit and own.unit and convert(quantity, own.unit) is not None
        ]
        if len({own.unit for own in measured}) == len(measured) > 1:
            for parameter, value, part in _over_several_units(quantity, measured):
                yield _checked(parameter, value, MEASURED, CERTAIN, request.between(part.start, part.end))
            continue
        for parameter in measured:
            exact = convert(quantity, parameter.unit) or 0
            is_tidy = exact == round(exact, 2) and parameter.allows(plain_number(exact))
            rounded = [round(exact, digits) for digits in (2, 1, 0)] * (exact != quantity.value and not is_tidy)
            values = [own for own in dict.fromkeys([*rounded, exact]) if parameter.allows(plain_number(own))]
            if parameter.unit and parameter.unit.kind == "percent" and parameter.allows(plain_number(exact / 100)):
                values.append(exact / 100)
            values += [-exact] * (exact < 0 and parameter.allows(plain_number(-exact)))  # "Shorten it, minus 2 minutes"
            yield from (_checked(parameter, own, MEASURED, CERTAIN, words) for own in values or [exact])
        for parameter in (own for own in numeric if not (quantity.may_have_unit and own.unit)):
            near = request.words[max(0, min(words) - 2) : max(words) + 2]
            if any(word in parameter.own_words for word in near):
                yield _checked(parameter, quantity.value, "beside its name", CUED, words)
            elif quantity.unit:
                yield _checked(parameter, quantity.value, "with another unit", WEAK, words)
            else:
                yield _checked(parameter, quantity.value, "bare", PLAUSIBLE, words)
            # "Down by 3" may be -3, and "half" or "50%" may be written on the other's scale.
            is_percent = (quantity.unit is not None and quantity.unit.kind == "percent") or parameter.maximum == 1
            for value in (-quantity.value, quantity.value / 100 if is_percent else quantity.value * 100):
                if (value < 0 or is_percent or 0 < quantity.value < 1) and parameter.allows(plain_number(value)):
                    yield Candidate(parameter.key, plain_number(value), "rescaled", 0.0, words)


def find_named_numbers(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """Those that a description has a word for, as in "the maximum is 11". The word may be cut short."""
    for parameter in tool.parameters.values():
        for name, value in parameter.named_numbers.items():
            for index in request.content:
                if len(said := request.words[index].text) > 2 and (name.startswith(said) or said.startswith(name)):
                    yield Candidate(parameter.key, value, "described", PLAUSIBLE, frozenset([index]))


def _over_several_units(quantity: Quantity, parameters: list[Parameter]) -> Iterator[tuple[Parameter, float, Quantity]]:
    """For hours, minutes and seconds side by side: as it was said if possible, or from the largest unit down."""
    by_unit, parts = {own.unit: own for own in parameters}, quantity.parts or (quantity,)
    if all(part.unit in by_unit and by_unit[part.unit].allows(plain_number(part.value)) for part in parts):
        yield from ((by_unit[part.unit], part.value, part) for part in parts)
        return
    ordered = sorted(parameters, key=lambda own: convert(quantity, own.unit) or 0)
    smallest = ordered[-1].unit
    rest = round(convert(quantity, smallest) or 0, 3)
    for parameter in ordered:
        size = convert(Quantity(1, parameter.unit, 0, 0), smallest) or 1
        if value := (rest if parameter is ordered[-1] else rest // size):
            yield parameter, value, quantity
        rest -= value * size


def _checked(parameter: Parameter, number: float, source: str, strength: float, words: frozenset[int]) -> Candidate:
    value, low, high = plain_number(number), parameter.minimum, parameter.maximum
    if parameter.allows(value):
        return Candidate(parameter.key, value, source, strength, words)
    is_outside = (low is not None and value <= low) or (high is not None and value >= high)
    return Candidate(parameter.key, value, OUT_OF_RANGE if is_outside and strength > WEAK else "refused", 0.0, words)
