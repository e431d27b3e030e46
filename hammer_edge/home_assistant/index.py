"""A home's entities and places with their names read into terms, so that a phrase can be held against each."""

from collections.abc import Iterable
from dataclasses import dataclass

from hammer_edge.home_assistant.home import Area, Entity, Floor, Home
from hammer_edge.home_assistant.kinds import WAYS_IN, kinds_of
from hammer_edge.home_assistant.lexicon import Lexicon, Phrase, Term
from hammer_edge.home_assistant.vocabulary import Vocabulary
from hammer_edge.recent import Recent
from hammer_edge.text.tokens import words_of

Place = Area | Floor

_indexes = Recent(8)


@dataclass(frozen=True, eq=False)
class Entry:
    """`name_keys` come from the names of the entity and its device, and `place_keys` from its area and floor."""

    id: str
    domain: str
    area: Area | None
    names: tuple[tuple[Term, ...], ...]
    name_keys: frozenset[str]
    place_keys: frozenset[str]
    kinds: frozenset[str]
    stands_in_for: frozenset[str]
    kinds_in_name: frozenset[str]

    def is_in(self, places: Iterable[Place]) -> bool:
        return self.area is not None and any(place in (self.area, self.area.floor) for place in places)


class Index:
    """It holds no states, so it lasts until a name changes."""

    def __init__(self, home: Home, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        names = _place_names(home, vocabulary)
        things = (name for entity in home.entities.values() for name in (*entity.names, *_other_words(entity)))
        self.lexicon = Lexicon((name for own in names.values() for name in own), things, vocabulary)
        self._places = {place: [_keys(self.lexicon.name(name)) for name in own] for place, own in names.items()}
        self.place_keys = frozenset(key for own in self._places.values() for keys in own for key in keys)
        self.entries = {key: self._entry(entity) for key, entity in home.entities.items()}

    def places_in(self, phrase: Phrase) -> list[Place]:
        """Those whose whole name is said. "master bedroom" does not also say "bedroom"."""
        said = [(place, keys) for place, own in self._places.items() for keys in own if keys and keys <= phrase.keys]
        return list(dict.fromkeys(place for place, keys in said if not any(keys < other for _, other in said)))

    def areas_like(self, phrase: Phrase) -> list[Area]:
        """Those that a phrase names and nothing else, wholly or else in part."""
        needed = _keys(phrase.needed)
        areas = [own for own in self._places if isinstance(own, Area) and needed and needed <= self._keys_of(own)]
        said = self.places_in(phrase)
        return [area for area in areas if area in said] or [area for area in areas if area.floor not in said]

    def is_way_in(self, entity: Entity) -> bool:
        """Whether opening it, or setting it going, may let someone in."""
        entry = self.entries[entity.id]
        if entity.domain in ("script", "scene", "button", "input_button", "automation"):
            words = {term.text for name in entry.names for term in name}
            is_about_a_door = entry.kinds_in_name & WAYS_IN and not entry.kinds_in_name & {"light", "lamp"}
            return bool(is_about_a_door or words & self.vocabulary.lists["unlocking"])
        members = entity.attributes.get("entity_id") if entity.domain == "cover" else None
        entries = [entry, *(self.entries[key] for key in members or () if key in self.entries)]
        return any(_lets_in(own) for own in entries)

    def _keys_of(self, area: Area | None) -> frozenset[str]:
        places = () if area is None else (area,) if area.floor is None else (area, area.floor)
        return frozenset(key for place in places for keys in self._places[place] for key in keys)

    def _entry(self, entity: Entity) -> Entry:
        names = tuple(map(self.lexicon.name, entity.names))
        terms = [term for name in names for term in name]
        in_name = {term.kind for term in terms if term.kind}
        name_keys = frozenset(term.key for term in (*terms, *self.lexicon.name(" ".join(_other_words(entity)))))
        kinds = kinds_of(entity, in_name)
        place_keys = self._keys_of(entity.area)
        return Entry(entity.id, entity.domain, entity.area, names, name_keys, place_keys, *kinds, frozenset(in_name))


def index_of(home: Home, vocabulary: Vocabulary) -> Index:
    things = tuple((own.id, own.names, own.area, own.device_name, own.device_class) for own in home.entities.values())
    return _indexes.get((vocabulary, things, *home.areas), lambda: Index(home, vocabulary))


def _other_words(entity: Entity) -> tuple[str, str]:
    """A valve's class is "water" or "gas", and a sensor's says what it measures."""
    return entity.device_name, entity.device_class if entity.domain in ("valve", "sensor", "binary_sensor") else ""


def _lets_in(entry: Entry) -> bool:
    if entry.domain in ("switch", "input_boolean"):  # "Garage heater" is no way in, and "Garage opener" may be one.
        return bool(entry.kinds & {"door", "gate", "lock"})
    is_covering = entry.kinds & {"blind", "curtain", "shutter", "awning", "window"} and entry.domain == "cover"
    return bool(entry.kinds & WAYS_IN) and not (is_covering and "blind" in entry.stands_in_for)


def _keys(terms: Iterable[Term]) -> frozenset[str]:
    terms = list(terms)
    return frozenset(term.key for term in terms if not term.is_optional) or frozenset(term.key for term in terms)


def _place_names(home: Home, vocabulary: Vocabulary) -> dict[Place, list[str]]:
    """Each place's own names, and the usual words for it that no other place has taken."""
    floors = list(dict.fromkeys(area.floor for area in home.areas if area.floor))
    places: list[Place] = [*home.areas, *floors]
    names = {place: list(place.names) for place in places}
    taken = {" ".join(words_of(name)): place for place, own in names.items() for name in own}
    for same in vocabulary.same_rooms:
        holders = {taken[key] for name in same if (key := " ".join(words_of(name))) in taken}
        if len(holders) == 1:
            names[holders.pop()] += same
    levels = sorted(floor.level for floor in floors if floor.level is not None and floor.level >= 0)
    for floor in floors if len(levels) > 1 else ():
        if floor.level in levels:
            usual = vocabulary.lists["downstairs" if floor.level == levels[0] else "upstairs"]
            names[floor] += sorted(usual) if usual.isdisjoint(taken) else []
    return names
