"""Finding the entities that some words mean.

An entity fits a phrase if its name, its place and its kind account for every word. So "the attic light" fits nothing
in a home with no attic, however many lights it has. The rules here then choose among those that fit.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from hammer_edge.home_assistant.home import Area
from hammer_edge.home_assistant.index import Entry, Index, Place
from hammer_edge.home_assistant.kinds import WAYS_IN
from hammer_edge.home_assistant.lexicon import Phrase, Term
from hammer_edge.text.words import read_words

# "garage" names a room as often as a door, so it rules nothing out.
_WEAK_KINDS = frozenset({"garage"})
# "The light in the den" is all of the den's lights, whereas "the lamp in the den" is one.
_MASS_KINDS = frozenset({"light", "heating", "cooling", "everything"})


@dataclass(frozen=True)
class Wanted:
    """What a tool acts on.

    `usual` are the domains that it takes when only a place is said. `named` are further ones that it takes by name or
    kind, and `seldom` those that it takes only if no other fits as well. With `is_homewide`, a plural with no place
    means the whole home, and not the speaker's room.
    """

    usual: tuple[str, ...]
    named: tuple[str, ...] = ()
    seldom: tuple[str, ...] = ()
    is_homewide: bool = False


@dataclass(frozen=True)
class Found:
    """With `is_choice`, only some of the entries are meant.

    `is_vague` says that the words gave no name, but only a kind or a place, and `is_placed` that they said where.
    """

    entries: tuple[Entry, ...] = ()
    is_choice: bool = False
    is_guess: bool = False
    is_vague: bool = False
    is_placed: bool = False


class _Said(IntEnum):
    """How much of an entity's name a phrase holds."""

    PART = 0
    ALL_BUT_KIND = 1
    ALL_BUT_PLACE = 2
    ALL = 3


class Finder:
    """`here` is the speaker's area. With `among`, only those entities are considered."""

    def __init__(self, index: Index, wanted: Wanted, here: Area | None, among: Collection[str] | None = None) -> None:
        self._index, self._wanted, self._here = index, wanted, here
        domains = {*wanted.usual, *wanted.named, *wanted.seldom}
        self._entries = [
            own for own in index.entries.values() if own.domain in domains and (among is None or own.id in among)
        ]

    def find(self, device: str, place: str = "") -> Found:
        """A list such as "the kitchen and hall lights" is found only if each of its members is."""
        found = self._find_one(device, place)
        devices, places = self._members(device), self._members(place)
        if found.entries or len(devices) == len(places) == 1:
            return found
        kinds = [term.text for term in self._index.lexicon.phrase(device).needed if term.kind]
        parts = []
        for member in devices:
            for where in places:
                has_kind = bool(self._index.lexicon.phrase(member).kinds - _WEAK_KINDS)
                shared = Found() if has_kind else self._find_one(" ".join([member, *kinds[-1:]]), where)
                parts.append(shared if shared.entries else self._find_one(member, where))
        if not all(part.entries and not part.is_choice for part in parts):
            return Found()
        entries = tuple(dict.fromkeys(entry for part in parts for entry in part.entries))
        return Found(entries, is_guess=any(part.is_guess for part in parts), is_placed=True)

    def all_like(self, text: str) -> list[Entry] | None:
        """Everything that the words could mean, as for leaving it out. None if some of them fit nothing."""
        whole = self._fitting(self._index.lexicon.phrase(text), is_strict=False)
        parts = [self._fitting(self._index.lexicon.phrase(own), is_strict=False) for own in self._members(text)]
        return whole or ([entry for part in parts for entry in part] if all(parts) else None)

    def _members(self, text: str) -> list[str]:
        language = self._index.vocabulary.language
        for word in reversed(read_words(text, language)):
            if word.text in language.measures.get("and", ()):
                text = f"{text[: word.start]},{text[word.end :]}"
        return [member for member in text.replace("&", ",").split(",") if member.strip()] or [""]

    def _find_one(self, device: str, place: str) -> Found:
        lexicon = self._index.lexicon
        phrase = lexicon.phrase(f"{device} , {place}")
        fitting = self._fitting(phrase)
        if phrase.says_here:
            fitting = (
                _preferring(fitting, self._is_here) if self._here is None else list(filter(self._is_here, fitting))
            )
        is_guess = any(term.is_guess for term in phrase.needed)
        spelled = [term.text for term in lexicon.phrase(device).terms]
        if exact := [own for own in fitting if any(_is_spelled(name, spelled, phrase) for name in own.names)]:
            # A light that is just called "Lamp" does not take that word from the lamps of the speaker's room.
            is_bare_kind = (
                len(phrase.needed) == 1 and bool(phrase.kinds) and any((*phrase.needed,) in own.names for own in exact)
            )
            if not is_bare_kind or self._here is None or not any(map(self._is_here, fitting)):
                return replace(self._one_of(self._likeliest_domain(exact), phrase), is_guess=is_guess)
        return replace(self._choose(fitting, phrase), is_guess=is_guess) if fitting else Found()

    def _fitting(self, phrase: Phrase, is_strict: bool = True) -> list[Entry]:
        places, kinds = self._index.places_in(phrase), phrase.kinds - _WEAK_KINDS
        fitting = []
        for entry in self._entries:
            # With a Bedroom in the home, "bedroom" does not reach into the Guest Bedroom.
            place_keys = entry.place_keys if not places or entry.is_in(places) else frozenset()
            able = entry.kinds | entry.stands_in_for
            if not all(
                own.key in entry.name_keys or own.key in place_keys or own.kind in able for own in phrase.needed
            ):
                continue
            # "The TV" is not the "TV backlight".
            other_kinds = {own.kind for own in phrase.needed if own.key not in place_keys} & kinds
            if not (is_strict and other_kinds) or kinds & able or _how_much_said(entry, phrase) >= _Said.ALL_BUT_PLACE:
                fitting.append(entry)
        return fitting if phrase.needed or is_strict else []

    def _choose(self, fitting: list[Entry], phrase: Phrase) -> Found:
        places = self._index.places_in(phrase)
        place_terms = [own for own in phrase.needed if own.key in self._index.place_keys]
        things = [own for own in phrase.needed if own not in place_terms or (own.kind and own.kind not in _WEAK_KINDS)]
        is_vague = all(own.kind for own in things)
        if not things:
            fitting = self._usual_things(fitting, phrase)
        if places:
            fitting = _preferring(fitting, lambda own: own.area is None or own.is_in(places))
        if is_vague or self._is_plural(phrase, fitting):
            fitting = self._likeliest_domain(fitting)
        elsewhere = fitting
        if is_vague and not place_terms and not self._is_homewide(phrase):
            fitting = _preferring(fitting, self._is_here)
        for kind in phrase.kinds:
            fitting = _preferring(fitting, lambda own, kind=kind: kind in own.kinds)  # type: ignore[misc]
        is_placed = bool(place_terms) or phrase.says_here or phrase.says_everywhere or phrase.says_all
        if not things or phrase.says_all or self._is_plural(phrase, fitting):
            found = self._all_of(fitting, phrase, places)
        elif is_vague and not place_terms:
            is_mass = phrase.kinds <= _MASS_KINDS
            found = self._all_of(fitting, phrase, places) if is_mass else self._one_of(fitting, phrase)
        else:
            best = self._best_named(fitting, phrase)
            is_whole = bool(best) and _how_much_said(best[0], phrase) >= _Said.ALL_BUT_KIND
            is_mass = is_vague and phrase.kinds - _WEAK_KINDS <= _MASS_KINDS and not is_whole
            found = self._all_of(best, phrase, places) if is_mass else self._one_of(best, phrase)
            is_vague = is_vague and not is_whole
        is_any = is_vague and not is_placed and phrase.kinds <= {"music", "player"}
        if is_any and set(self._wanted.usual) == {"media_player"}:  # Which one is playing decides, not the words.
            found = Found(tuple(elsewhere), len(elsewhere) > 1)
        return replace(found, is_vague=is_vague, is_placed=is_placed)

    def _usual_things(self, fitting: list[Entry], phrase: Phrase) -> list[Entry]:
        """For words that say only where, or nothing at all."""
        usual = [own for own in fitting if own.domain in self._wanted.usual]
        if not usual and phrase.needed and "light" in self._wanted.usual and self._wanted.named:
            return [own for own in fitting if "light" in own.kinds]
        if "cover" in self._wanted.usual and not phrase.kinds:
            return _preferring(usual, lambda own: own.domain == "cover" and not own.kinds & WAYS_IN)
        return usual

    def _best_named(self, fitting: list[Entry], phrase: Phrase) -> list[Entry]:
        said = {own: _how_much_said(own, phrase) for own in fitting}
        near = [own for own in fitting if self._is_here(own) and said[own] >= _Said.ALL_BUT_PLACE]
        fitting = near or fitting
        most = max((said[own] for own in fitting), default=_Said.PART)
        best = self._likeliest_domain([own for own in fitting if said[own] == most])
        words = {own: len(own.name_keys & phrase.keys) for own in best}
        return [own for own in best if most == _Said.PART or words[own] == max(words.values())]

    def _likeliest_domain(self, entries: list[Entry]) -> list[Entry]:
        return _preferring(entries, lambda own: own.domain in (*self._wanted.usual, *self._wanted.named))

    def _one_of(self, entries: list[Entry], phrase: Phrase) -> Found:
        if phrase.says_everywhere or (phrase.says_all and len(entries) > 1):
            return Found(tuple(entries))
        entries = _preferring(entries, self._is_here)
        return Found(tuple(entries), len(entries) > 1)

    def _all_of(self, entries: list[Entry], phrase: Phrase, places: Sequence[Place]) -> Found:
        """All of them, if it is clear how far the words reach."""
        if not (places or self._is_homewide(phrase)):
            entries = _preferring(entries, self._is_here)
            areas = {own.area for own in entries}
            is_named = any(not own.kind for own in phrase.needed)
            return Found(tuple(entries), len(areas) > 1 or (areas == {None} and len(entries) > 1 and not is_named))
        return Found(tuple(entries))

    def _is_homewide(self, phrase: Phrase) -> bool:
        is_many = not phrase.needed or any(own.is_plural for own in phrase.needed)
        is_wide = phrase.says_all or phrase.says_everywhere or (self._wanted.is_homewide and is_many)
        return is_wide and not phrase.says_here

    def _is_plural(self, phrase: Phrase, fitting: list[Entry]) -> bool:
        """ "pendants" is a plural beside "Pendant 1", and may be just a name beside "Hall pendants"."""
        if any(own.is_plural for own in phrase.needed):
            return True
        written = {term.text for own in fitting for name in own.names for term in name}
        return any(own.text not in written and own.text.removesuffix("s") in written for own in phrase.needed[-1:])

    def _is_here(self, entry: Entry) -> bool:
        return self._here is not None and entry.area == self._here


def _preferring(entries: list[Entry], is_better: Callable[[Entry], bool]) -> list[Entry]:
    return list(filter(is_better, entries)) or entries


def _is_spelled(name: Sequence[Term], said: Sequence[str], phrase: Phrase) -> bool:
    """Whether the words are this name letter for letter. "all the kitchen lights" is not "Kitchen lights"."""
    written = [term.text for term in name]
    return bool(written) and written == said[-len(written) :] and _is_all_covered(name, said, phrase)


def _is_all_covered(name: Sequence[Term], said: Sequence[str], phrase: Phrase) -> bool:
    before = set(said[: -len(name)])
    return not before or not (phrase.says_all or any(term.text in before for term in phrase.needed))


def _how_much_said(entry: Entry, phrase: Phrase) -> _Said:
    def of(name: Sequence[Term]) -> _Said:
        unsaid = [own for own in name if own.key not in phrase.keys and not own.is_optional]
        if len(unsaid) == sum(not own.is_optional for own in name):
            return _Said.PART
        beside_place = [own for own in unsaid if own.key not in entry.place_keys]
        if not beside_place:
            return _Said.ALL_BUT_PLACE if unsaid else _Said.ALL
        return _Said.ALL_BUT_KIND if all(own.kind in entry.kinds for own in beside_place) else _Said.PART

    return max(map(of, entry.names))
