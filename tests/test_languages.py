import json
from datetime import date

import pytest
from babel.messages import Message

from patience.cards import CODES
from patience.site.extract import wanted
from patience.site.languages import codes, engine_catalogue, fault_in, read, speaking, texts
from patience.words.cards import card_name
from patience.words.formats import day, decimal, listed, percent
from patience.words.table import CARDS, MOVED_TO_CARD, place
from tests.projects import copy_project, python_in


@pytest.fixture(scope="module")
def messages():
    return wanted()


def card(code):
    return card_name(CODES.index(code))


def test_the_site_has_its_three_translations():
    assert {"de", "es", "fr"} <= set(codes())


@pytest.mark.parametrize("code", codes())
def test_every_message_is_translated_with_its_arguments(code, messages):
    catalogue = read(code)
    catalogue.update(messages, no_fuzzy_matching=True)
    assert [m.id for m in catalogue if m.id and (m.fuzzy or not all(texts(m.string)))] == []
    assert places(catalogue) == places(read(code)), "Run `python -m patience.site.extract`."
    with speaking(code) as language:  # which refuses a wrong argument
        assert len(language.messages) == len(messages)


def places(catalogue):
    return {(m.context, *texts(m.id)): {place for place, _ in m.locations} for m in catalogue if m.id}


@pytest.mark.parametrize(
    ("english", "translation", "file", "fault"),
    [
        ("Drew the {card}.", "{karte} gezogen.", "words/table.py", "has {karte}"),
        ("Drew the {card}.", "Gezogen.", "words/table.py", "lacks {card}"),
        ("Drew the {card}.", "{card gezogen.", "words/table.py", "bracket"),
        ("Drew the {card}.", "{card.spoken} gezogen.", "words/table.py", "has {card.spoken}"),
        ("Drew the {card}.", "{card:des} gezogen.", "words/table.py", "the form des"),
        ("Drew the {card}.", "{card:den} gezogen.", "words/scripts/table.py", "the form den"),
        ("pile {number}", "Stapel {number}\n@auf: auf den Stapel", "words/table.py", "lacks {number}"),
        ("stock", "Talon\n@auf auf den Talon", "words/table.py", "@name: text"),
        (("{n} card", "{n} cards"), ("eine Karte", "{m} Karten"), "words/table.py", "has {m}"),
        ("About %(game)s", "Über %(spiel)s", "pages/game.html", "has %(spiel)s"),
        ("About %(game)s", "100 % %(game)s", "pages/game.html", "has %,"),
        ("The <b>stock</b>", "Der <b>Talon", "pages/game.html", "lacks </b>"),
    ],
)
def test_a_wrong_translation_is_named(english, translation, file, fault):
    assert fault in fault_in(Message(english, translation, [(file, 0)]), {"den"})


def test_cards_take_their_languages_letters_and_articles():
    def moved(first, second):
        words = MOVED_TO_CARD(card=card(first), host=card(second), place=place("rows", "t3"), n=1)
        return words, words.spoken

    with speaking("de"):
        assert moved("JH", "QS") == (
            "Den B♥ auf die D♠ gelegt, Stapel 3.",
            "Den Herz Buben auf die Pik Dame gelegt, Stapel 3.",
        )
    with speaking("fr"):
        assert moved("AH", "QS") == (
            "L’A♥ va sur la D♠, pile 3.",
            "L’as de cœur va sur la dame de pique, pile 3.",
        )
    with speaking("es"):
        assert moved("QH", "KS")[1] == "La reina de corazones va sobre el rey de picas, pila 3."
    assert card("JH") == "J♥"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "0 cards, 1 card, 1,201 cards, 48%, 1,234.5 and 5 January 2027"),
        ("de", "0 Karten, 1 Karte, 1.201 Karten, 48\xa0%, 1.234,5 und 5. Januar 2027"),
        ("es", "0 cartas, 1 carta, 1.201 cartas, 48\xa0%, 1.234,5 y 5 de enero de 2027"),
        ("fr", "0 carte, 1 carte, 1\u202f201 cartes, 48\xa0%, 1\u202f234,5 et 5 janvier 2027"),
    ],
)
def test_plurals_numbers_and_dates(code, expected):
    with speaking(code):
        counts = [CARDS(n=n) for n in (0, 1, 1201)]
        assert listed([*counts, percent(0.48), decimal(1234.5), day(date(2027, 1, 5))]) == expected


def test_the_engine_is_sent_its_own_messages_alone():
    sent = json.loads(engine_catalogue("de"))["messages"]
    assert CARDS.key in sent
    assert "Credits and licences" not in sent


def test_a_translator_can_begin_a_language_and_is_told_of_a_slip(tmp_path):
    project = copy_project(tmp_path)
    assert python_in(project, "-m", "patience.site.extract", "pl").returncode == 0
    file = project / "web/languages/pl.po"
    empty = 'msgid_plural "{n} cards"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n'
    filled = empty.replace('""', '"{n} karta"', 1).replace('""', '"{n} karty"', 1).replace('""', '"{n} kart"')
    script = """from patience.site.languages import speaking; from patience.words.table import CARDS, EMPTY
with speaking("pl"): print(*(CARDS(n=n) for n in (1, 5, 22, 212)), EMPTY(), sep=", ")"""
    file.write_text(file.read_text("utf-8").replace(empty, filled), "utf-8")
    assert python_in(project, "-c", script).stdout == "1 karta, 5 kart, 22 karty, 212 kart, empty\n"
    file.write_text(file.read_text("utf-8").replace("{n} karty", "{ile} karty"), "utf-8")
    assert 'pl.po: the translation of "{n} card" has {ile}' in python_in(project, "-c", script).stderr
