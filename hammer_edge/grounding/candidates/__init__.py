"""The extractors, one for each kind of value. To add a kind, write a function like these and list it here."""

from hammer_edge.grounding.candidates.choices import find_choices, find_flags, find_the_rest
from hammer_edge.grounding.candidates.learnt import find_implied, find_known_texts, find_tagged
from hammer_edge.grounding.candidates.moments import find_moments
from hammer_edge.grounding.candidates.numbers import find_named_numbers, find_numbers

EXTRACTORS = (
    find_choices,
    find_the_rest,
    find_flags,
    find_numbers,
    find_named_numbers,
    find_moments,
    find_tagged,
    find_known_texts,
    find_implied,
)
