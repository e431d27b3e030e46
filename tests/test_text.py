"""Words, numbers, quantities and names, in each language that has data and in some that have none."""

import random

import pytest
from unicode_rbnf import RbnfEngine

from hammer_edge.text.languages import OTHER, detect_language, known_languages
from hammer_edge.text.names import Names
from hammer_edge.text.quantities import convert, read_quantities, unit_of
from hammer_edge.text.units import UNITS
from hammer_edge.text.words import find_phrases, read_words, similarity, sound_key

LANGUAGES = known_languages()


def numbers(text, code):
    return [word.number for word in read_words(text, LANGUAGES.get(code, OTHER)) if word.number is not None]


def amounts(text, code):
    return [(round(own.value, 3), own.unit and own.unit.name) for own in read_quantities(text, LANGUAGES[code])]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_number_is_read_as_the_language_spells_it(code):
    language, rng = LANGUAGES[code], random.Random(0)
    engine = RbnfEngine.for_language(language.numbers["locales"][0])
    for number in [*range(130), *(rng.randrange(10**size) for size in (3, 4, 6, 8) for _ in range(60))]:
        spelled = engine.format_number(number, ruleset_names=["spellout-numbering"]).text
        assert numbers(spelled, code) == [number], spelled
    for number in (-7, 21.5, 0.05, -112.25):
        assert all(numbers(spelled, code) == [number] for spelled in language.spellings(number))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_file_is_whole(code):
    language = LANGUAGES[code]
    for name in ("negations", "exceptions", "corrections", "everything", "on_words", "off_words", "ones", "off_topic"):
        assert getattr(language, name), name
    assert {"second", "minute", "hour", "day", "degree", "percent"} <= language.units.keys() <= UNITS.keys()
    assert set(language.ordinals.values()) == {-1, *range(1, 32)}
    detected = [detect_language([text]) for text in language.off_topic]
    assert detected.count(language) >= 0.75 * len(detected)


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "a hundred and five, three thousand, fifteen hundred, a dozen", [105, 3000, 1500, 12]),
        ("en", "between one hundred and five hundred", [100, 500]),
        ("en", "twenty, five", [20, 5]),
        ("en", "1,500 or 1.500 or 1,234,567.5 or .5 or 2.5 million or 3e-2", [1500, 1.5, 1234567.5, 0.5, 2.5e6, 0.03]),
        ("en", "-5, 5-10, ten minus five, minus two", [-5, 5, 10, 10, 5, -2]),
        ("en", "1½ and ¾", [1.5, 0.75]),
        ("en", "once a due elf", []),
        ("de", "1.500 oder 1,500 oder 21,5 oder 1.234,5 oder 1'250", [1500, 1.5, 21.5, 1234.5, 1250]),
        ("de", "am 24.12.2030", [24, 12, 2030]),
        ("de", "hundertundeins, fuenfzig, zweieinhalb, dreimal", [101, 50, 2.5, 3]),
        ("de", "schalte ein Licht einmal ein, im Jahrhundert", []),
        ("es", "pon una alarma en el canal uno al cien por cien", [1, 100]),
        ("es", "al menos cinco, veintidos", [5, 22]),
        ("fr", "mets un minuteur sur la prise un", [1]),
        ("fr", "1 500, nonante-deux, vingt pour cent", [1500, 92, 20]),
        ("it", "apri uno sportello", []),
        ("nl", "zet een lamp op stand een, en één ventilator uit", [1, 1]),
        ("other", "音量 30, ٤٢, 2,5, twenty", [30, 42, 2.5]),
        ("en", "9" * 400, []),
    ],
)
def test_numbers(code, text, expected):
    assert numbers(text, code) == expected


@pytest.mark.parametrize(
    ("code", "minutes", "texts"),
    [
        ("en", 150, "two hours and a half|two and a half hours|2.5 hrs|2h30|2h 30m|2 1/2 hours|2 hours, 30 minutes"),
        ("en", 90, "an hour and a half|one hour thirty|an hour and thirty minutes|ninety more minutes"),
        ("en", 45, "three quarters of an hour|a 45-minute nap|2700 seconds|3/4 hour"),
        ("en", 30, "half an hour|a half hour"),
        ("en", 2, "a couple of minutes"),
        ("de", 150, "zweieinhalb Stunden|zwei und eine halbe Stunde|zwei Stunden und eine halbe|2,5 Std"),
        ("de", 90, "anderthalb Stunden|eineinhalb Stunden|eine Stunde und dreißig Minuten"),
        ("de", 45, "eine dreiviertel Stunde|eine Dreiviertelstunde|drei Viertelstunden"),
        ("es", 90, "hora y media|una hora y media|una hora y treinta minutos"),
        ("es", 45, "tres cuartos de hora"),
        ("es", 75, "una hora y cuarto"),
        ("fr", 15, "un quart d'heure|un quart d’heure"),
        ("fr", 30, "une demi-heure"),
        ("fr", 105, "une heure trois quarts|une heure quarante-cinq|1 h 45"),
        ("it", 90, "un'ora e mezza|un'ora e trenta minuti"),
        ("it", 30, "mezz'ora|mezzora"),
        ("nl", 90, "anderhalf uur|een uur en dertig minuten|zes kwartier"),
        ("nl", 150, "tweeënhalf uur|twee en een half uur"),
    ],
)
def test_durations(code, minutes, texts):
    for text in texts.split("|"):
        assert [convert(own, UNITS["minute"]) for own in read_quantities(text, LANGUAGES[code])] == [minutes], text


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "five dollars and fifty cents, $1.20", [(5.5, "dollar"), (1.2, "dollar")]),
        ("en", "table 3 £50", [(3, None), (50, "sterling")]),
        ("en", "half a dozen, a dozen and a half, two and a half million", [(6, None), (18, None), (2.5e6, None)]),
        ("en", "ten euros a day", [(10, "euro")]),
        ("en", "a second timer", [(2, "ordinal")]),
        ("en", "a twenty second timer", [(20, "second")]),
        ("en", "the twenty first, the 3rd one, that one", [(21, "ordinal"), (3, "ordinal")]),
        ("en", "user four oh seven one, from nineteen eighty four", [(4071, None), (1984, None)]),
        ("en", "seven thirty, half past six", [(7, None), (30, None), (6, None)]),
        ("en", "five degrees below zero", [(-5, "degree")]),
        ("de", "ein Grad wärmer im dritten Stock", [(1, "degree"), (3, "ordinal")]),
        ("fr", "à 20 s'il te plaît, 3€50", [(20, None), (3.5, "euro")]),
        ("es", "la nota media, medio kilo", [(0.5, "kilogram")]),
    ],
)
def test_quantities(code, text, expected):
    assert amounts(text, code) == expected


@pytest.mark.parametrize(
    ("text", "name", "description", "expected"),
    [
        ("68 degrees Fahrenheit", "target", "In degrees Celsius.", 20),
        ("20°C", "temp_f", "", 68),
        ("20 degrees", "tempF", "", 20),
        ("68°F", "temperature", "Celsius or Fahrenheit.", 68),
        ("two hours", "dauer", "Die Dauer in Minuten.", 120),
        ("two hours", "duration_min", "", 120),
        ("two hours", "limit_percent", "", None),
        ("two hours", "level", "The level, 0-100%.", None),
        ("5 miles", "radiusKm", "", 8.04672),
        ("5 pounds", "amount_gbp", "", 5),
        ("2 pounds", "grams", "", 907.18474),
        ("12 euros 50", "amount_cents", "", 1250),
        ("5 dollars", "amount", "In euros.", None),
        ("the 3rd", "day", "", 3),
        ("turn it up by 9 degrees Fahrenheit", "celsius", "", 5),
        ("make it 5°C warmer", "temp_f", "", 9),
        ("lower the heating 9°F", "celsius", "", 5),
        ("mach es um 9 Grad Fahrenheit wärmer", "celsius", "", 5),
        ("baisse le chauffage de 9 °F", "celsius", "", 5),
        ("9°F", "delta_celsius", "", 5),
        ("raise the heating to about 68°F", "celsius", "", 20),
        ("turn it up to 68°F", "celsius", "", 20),
        ("une température de 68 °F dans la chambre", "celsius", "", 20),
        ("under 100k", "price", "", 100_000),
        ("1.5k euros", "amount_cents", "", 150_000),
        ("$2m", "budget", "", 2_000_000),
        ("ten grand", "amount", "", 10_000),
        ("two grand pianos", "count", "", 2),
        ("a 5k run", "distance_metres", "", 5000),
        ("a 5k run", "distance_km", "", 5),
        ("2700K", "kelvin", "", 2700),
    ],
)
def test_an_amount_is_converted_for_its_parameter(text, name, description, expected):
    (quantity,) = read_quantities(text)
    assert convert(quantity, unit_of(name, description)) == expected


@pytest.mark.parametrize(
    ("name", "description"),
    [
        ("price_min", ""),
        ("second_number", "The second number."),
        ("steps_per_day", ""),
        ("guests", "How many stay for a week."),
        ("count", "Orders in the last 7 days."),
    ],
)
def test_a_unit_that_is_only_mentioned_is_not_the_parameters(name, description):
    assert unit_of(name, description) is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("defrost quinoa casserole", "en"),
        ("reindex shard replicas nightly", "en"),
        ("play La Bamba", "en"),
        ("find a café near Zürich", "en"),
        ("21.5°C", "en"),
        ("Flurlampe ausschalten", "de"),
        ("zwanzig Minuten", "de"),
        ("twintig minuten", "nl"),
        ("apaga la radio", "es"),
        ("éteins la radio", "fr"),
        ("spegni la radio", "it"),
        ("włącz światło w kuchni", "other"),
        ("você pode ligar o rádio", "other"),
        ("tolong nyalakan lampu di dapur", "other"),
        ("включи свет", "other"),
    ],
)
def test_detection(text, code):
    assert detect_language([text]).code == code


def test_words_keep_their_places_and_lose_case_accents_and_inflection():
    text = "Die KÜCHEN, zwei  hundert Straßen"
    words = read_words(text)
    assert [text[word.start : word.end] for word in words] == ["Die", "KÜCHEN", "zwei  hundert", "Straßen"]
    assert [words[1].stem, words[3].stem] == [word.stem for word in read_words("Ku\u0308che Strasse", LANGUAGES["de"])]


def test_phrases_are_found_whole():
    english = LANGUAGES["en"]
    words = read_words("Don’t knot it, all but not that")
    assert find_phrases(words, english.negations) == [range(2), range(6, 7)]
    assert find_phrases(words, english.exceptions) == [range(4, 6)]


HOUSE = ["Wi-Fi booster", "Søren's heater", "Socket 12", "Socket 2", "Christina", "Katherine", "living_room", "Anna"]
HOUSE += ["Wohnzimmer Licht", "Küchenlampe", "Desk Lamp", "Bedroom Two", "台灯", "Ceiling fan", "Ceiling light"]


@pytest.mark.parametrize(
    ("text", "value", "least"),
    [
        ("restart the wifi booster", "Wi-Fi booster", 1),
        ("the why fie booster", "Wi-Fi booster", 0.85),
        ("the booster", "Wi-Fi booster", 0.3),
        ("sorens heater", "Søren's heater", 1),
        ("socket twelve", "Socket 12", 1),
        ("socket number twelve", "Socket 12", 0.9),
        ("bedroom 2", "Bedroom Two", 1),
        ("call Kristina", "Christina", 0.8),
        ("call Catherine", "Katherine", 0.8),
        ("позвони Анна", "Anna", 1),
        ("the livingroom", "living_room", 1),
        ("the desk lamps", "Desk Lamp", 0.9),
        ("the lamp on the desk", "Desk Lamp", 0.8),
        ("the cieling fan", "Ceiling fan", 0.8),
        ("das Wohnzimmerlicht", "Wohnzimmer Licht", 1),
        ("das Licht im Wohnzimmer", "Wohnzimmer Licht", 0.8),
        ("die Lampe in der Küche", "Küchenlampe", 0.7),
        ("打开台灯", "台灯", 1),
    ],
)
def test_a_name_is_found_however_it_is_said(text, value, least):
    best, *others = Names({name: [name] for name in HOUSE}).find(read_words(text))
    assert (best.value, best.score >= least, best.score == 1) == (value, True, least == 1)
    assert all(other.score < best.score for other in others)


@pytest.mark.parametrize(
    "text", ["call Christopher", "socket 13", "socket number thirteen", "wait 12 minutes", "banana"]
)
def test_another_name_is_not_taken_for_one_that_is_there(text):
    assert [own for own in Names({name: [name] for name in HOUSE}).find(read_words(text)) if own.score > 0.6] == []


def test_each_mention_of_a_name_or_an_alias_has_its_place():
    text = "from the lounge to the hall, and back to the living room"
    found = Names({1: ["Living room", "lounge"], 2: ["Hall"]}).find(read_words(text))
    assert [(own.value, text[own.start : own.end]) for own in found] == [(1, "living room"), (1, "lounge"), (2, "hall")]


def test_among_a_thousand_names_only_the_one_said_is_found():
    rooms, kinds = ["attic", "cellar", "porch", "study", "garage"], ["fan", "lamp", "blind", "heater"]
    names = Names({(room, kind, n): [f"{room} {kind} {n}"] for room in rooms for kind in kinds for n in range(50)})
    assert [own.value for own in names.find(read_words("porch lamp forty two"))] == [("porch", "lamp", 42)]


def test_similarity():
    assert sound_key("Wi-Fi") == sound_key("why fie") != sound_key("waffle")
    ordered = [similarity("Christina", other) for other in ("christina", "Kristina", "Christopher", "Bob")]
    assert ordered == sorted(set(ordered), reverse=True)
    assert (ordered[0], ordered[2] < 0.3, ordered[3]) == (1, True, 0)


@pytest.mark.parametrize("language", [*LANGUAGES.values(), OTHER], ids=repr)
def test_any_jumble_of_words_is_read_in_order(language):
    rng, names = random.Random(0), Names({name: [name] for name in [*HOUSE, "", "?", "12"]})
    pieces = [*"012½⅓²٣-−/.,'°%€hmcİﷺ\ud800\u0301", "30", "000", "1.500", "1e5", "socket", *sorted(language.ones)]
    pieces += [*language.number_words.scales, *language.number_words.fractions, *list(language.ordinals)[:6]]
    pieces += [own[0] for own in (*language.units.values(), *language.numbers.values()) if isinstance(own, list)][:14]
    pieces += [own[0] for own in language.measures.values() if isinstance(own, list) and isinstance(own[0], str)]
    pieces += [spelled for number in (0, 1, 3, 20, -2.5) for spelled in language.spellings(number)]
    for _ in range(1000):
        text = "".join(rng.choice(pieces) + rng.choice(["", " ", " ", " "]) for _ in range(rng.randrange(8)))
        words = read_words(text, language)
        for spans in (words, read_quantities(text, language)):
            places = [0, *(place for span in spans for place in (span.start, span.end)), len(text)]
            assert places == sorted(places), ascii(text)
        assert all(0 < own.score <= 1 and own.start < own.end for own in names.find(words))
        assert (unit := unit_of(text, text)) is None or unit.name in UNITS
