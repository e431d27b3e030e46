"""From the words of a call to the entities that it acts on, with a question where they are not clear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from hammer_edge.home_assistant.actions import Action, Deed, opens
from hammer_edge.home_assistant.floors import act_on_floor
from hammer_edge.home_assistant.home import Entity
from hammer_edge.home_assistant.steps import Act, Ask, Refuse, Situation, Step
from hammer_edge.home_assistant.targets import Finder, Found, Wanted
from hammer_edge.text.words import find_phrases

_MOST_CHOICES_SAID = 4

Then = Callable[[Sequence[Entity]], Sequence[Step]]


@dataclass(frozen=True)
class Target:
    """The words of a call that name things.

    `nearby` are other words of the request that the home knows, in case the model left them out. `recent` are the
    entities of the turn before, which "it" may mean.
    """

    device: str = ""
    place: str = ""
    excluding: str = ""
    nearby: str = ""
    recent: tuple[str, ...] = ()


def find(target: Target, wanted: Wanted, situation: Situation) -> Found:
    index = situation.index
    if target.excluding:
        wanted = replace(wanted, is_homewide=True)
    finder, said = Finder(index, wanted, situation.here), index.lexicon.phrase(f"{target.device} {target.place}")
    found, nearby = finder.find(target.device, target.place), index.lexicon.phrase(target.nearby)
    if nearby.terms:
        fuller = finder.find(target.device, f"{target.place} {target.nearby}")
        # "The lights" must not fall back on this room when another one was named.
        names_a_place = index.places_in(nearby) or situation.vocabulary.holds("floors", situation.words(target.nearby))
        is_elsewhere = found.is_vague and not found.is_placed and bool(names_a_place)
        found = fuller if fuller.entries or is_elsewhere else found
    if not (said.needed or said.says_here or said.says_all or said.says_everywhere or found.is_placed):
        domains = (*wanted.usual, *wanted.named)
        recent = tuple(own for key in target.recent if (own := index.entries.get(key)) and own.domain in domains)
        found = Found(recent) if recent and (found.is_vague or not found.entries) else found
    if target.excluding and found.entries:
        left_out = finder.all_like(target.excluding)
        kept = () if left_out is None else tuple(own for own in found.entries if own not in left_out)
        found = replace(found, entries=kept, is_choice=found.is_choice and len(kept) > 1)
    return found


def entities_of(found: Found, situation: Situation) -> list[Entity]:
    return [situation.home.entities[entry.id] for entry in found.entries]


def not_there(target: Target, situation: Situation) -> Refuse:
    index = situation.index
    if target.excluding and find(replace(target, excluding=""), _anything(situation), situation).entries:
        return Refuse(situation.say("not_there", name=target.excluding))
    name = f"{target.device} ({target.place})" if target.device and target.place else target.device or target.place
    is_place = not target.device and (not name or index.places_in(index.lexicon.phrase(name)))
    return Refuse(situation.say("nothing_can") if is_place else situation.say("not_there", name=name))


def which(choices: Sequence[Entity], said: str, situation: Situation, then: Then) -> Ask:
    """`said` are the words that fitted them all."""
    labels, language = situation.labels(choices), situation.phrases.language
    is_listed = len(set(labels)) == len(choices) <= _MOST_CHOICES_SAID
    is_one_area = len({own.area for own in choices}) == 1
    question = situation.say("which_one" if is_one_area else "which_room")
    domains = tuple({own.domain for own in choices})

    def take(answer: str) -> Sequence[Step] | None:
        words = situation.words(answer)
        # "not the hall" and "hall lights on" hold a choice, and are no answer.
        if not words or find_phrases(words, language.negations) or words[-1].text in language.prepositions:
            return None
        bare = " ".join(word.text for word in words if word.text not in situation.vocabulary.lists["in_answers"])
        finder = Finder(situation.index, Wanted(domains), situation.here, {own.id for own in choices})
        for text in (answer, bare):
            phrase = situation.index.lexicon.phrase(text)
            if not (phrase.needed or phrase.says_all or phrase.says_here or phrase.says_everywhere):
                continue
            chosen = finder.find(text) if finder.find(text).entries else finder.find(said, text)
            if chosen.entries and not chosen.is_guess:
                entities = entities_of(chosen, situation)
                # A room answers "which fan?" only if it has one fan.
                is_unclear = chosen.is_choice or (
                    is_listed and len(entities) > 1 and not phrase.says_all and is_one_area
                )
                return [which(entities, said, situation, then)] if is_unclear else then(entities)
        places = [language.ordinals[word.text] for word in words if word.text in language.ordinals]
        if is_listed and len(places) == 1 == len(situation.index.lexicon.phrase(bare).needed):
            return then([choices[places[0] - (places[0] > 0)]]) if places[0] <= len(choices) else None
        return None

    phrases = situation.phrases
    return Ask(phrases.say("which", choices=phrases.speech.listed(labels, "or")) if is_listed else question, take)


def carry_out(
    entities: Sequence[Entity], action: Action, situation: Situation, is_doubtful: bool = False
) -> list[Step]:
    """Those that cannot do it are passed over, unless none can."""
    deeds = [Deed(None, "unavailable") if own.state == "unavailable" else action(own) for own in entities]
    done = [(entity, deed) for entity, deed in zip(entities, deeds, strict=True) if deed.intent]
    if not done:
        return [Refuse(situation.say(deeds[0].sentence, entities[:1], **deeds[0].fields))]
    entities, first = [entity for entity, _ in done], done[0][1]
    is_alike = all((deed.sentence, deed.fields) == (first.sentence, first.fields) for _, deed in done)
    text = situation.say(first.sentence, entities, **first.fields) if is_alike else situation.phrases.say("done")
    act = Act(tuple(deed.intent for _, deed in done if deed.intent), text)
    if ways_in := ways_opened(act, situation):
        return [situation.confirming(question_before_opening(ways_in, situation), act)]
    return [situation.confirming(situation.say("ask_meant", entities), act) if is_doubtful else act]


def ways_opened(act: Act, situation: Situation) -> list[Entity]:
    opened = (own.entity for own in act.intents if own.entity and opens(own, own.entity.domain))
    return list(filter(situation.index.is_way_in, opened))


def question_before_opening(ways_in: Sequence[Entity], situation: Situation) -> str:
    key = {"lock": "ask_unlock", "cover": "ask_open"}.get(ways_in[0].domain, "ask_operate")
    return situation.vocabulary.say(key, things=situation.things(ways_in, most=len(ways_in)))


def act_on(target: Target, wanted: Wanted, action: Action, situation: Situation) -> Sequence[Step]:
    found = find(target, wanted, situation)
    entities = entities_of(found, situation)
    if not entities:
        may_be_floor = situation.home.has_unseen_floors and not target.excluding
        words = f"{target.device} {target.place} {target.nearby}"
        return [(may_be_floor and act_on_floor(words, wanted, action, situation)) or not_there(target, situation)]
    if found.is_choice:
        able = [own for own in entities if action(own).intent] or entities
        if len(able) > 1:
            return [which(able, target.device, situation, lambda chosen: carry_out(chosen, action, situation))]
        return carry_out(able, action, situation, is_doubtful=True)
    return carry_out(entities, action, situation, found.is_guess)


def act_on_players(target: Target, state: str, action: Action, situation: Situation) -> Sequence[Step]:
    """With no name, it is the player in the speaker's room that is in this `state`. It is never every player."""
    here = situation.here
    found = find(
        target, Wanted(("media_player",)), replace(situation, here=here if _says_here(target, situation) else None)
    )
    players = entities_of(found, situation)
    if not players:
        return [not_there(target, situation)]
    if not (found.is_vague or found.is_choice) or len(players) == 1:
        return carry_out(players, action, situation, found.is_guess)
    able = [own for own in players if own.state != "unavailable" and action(own).intent]
    if not able:
        return [Refuse(situation.say("nothing_playing" if state == "playing" else "nothing_can"))]
    phrase = situation.index.lexicon.phrase(f"{target.device} {target.place} {target.nearby}")
    if phrase.says_all or phrase.says_everywhere or (any(own.is_plural for own in phrase.needed) and found.is_placed):
        return carry_out(able, action, situation, found.is_guess)
    near = [own for own in able if here and own.area == here] or able
    active = [own for own in near if own.state == state]
    chosen = active or near
    is_one_room = len({own.area for own in chosen}) == 1 and chosen[0].area is not None
    if len(chosen) > 1 and not (is_one_room and active and state == "playing" and found.is_vague):
        return [which(chosen, target.device, situation, lambda own: carry_out(own, action, situation))]
    is_elsewhere = here is not None and chosen[0].area not in (here, None) and found.is_vague and not found.is_placed
    return carry_out(chosen, action, situation, found.is_guess or is_elsewhere)


def _says_here(target: Target, situation: Situation) -> bool:
    return situation.index.lexicon.phrase(f"{target.device} {target.place} {target.nearby}").says_here


def _anything(situation: Situation) -> Wanted:
    return Wanted(tuple({own.domain for own in situation.home.entities.values()}), is_homewide=True)
