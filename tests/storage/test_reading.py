"""Game files as people produce them: the same result as a clean file, or a message that names the cause."""

import json
from dataclasses import replace

import pytest

from app.documents import migrations
from app.documents.fields import DocumentError, Node
from app.files.backup.game_file import open_game_file
from app.versions.game import write_game
from app.words.problem_words import document_text
from app.words.translator import translator
from scoring import PRESETS, Biriba, Biribaki, Kind, score_game
from tests.support import CLASSIC, REFERENCE_GAME, encoded, read, reference, tally

GREEK = reference(sides=[{"name": "ΞΈΝΙΑ", "players": ["Γιώργος", "Άννα"]}, {"players": ["Ζωή", "Ηώ"]}])
TEXT = json.dumps(GREEK, ensure_ascii=False, indent=2)


def edited(*pairs):
    text = TEXT
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text.encode()


def refusal(value):
    with pytest.raises(DocumentError) as caught:
        list(open_game_file(value if isinstance(value, bytes) else encoded(value)))
    return document_text(translator("en"), caught.value)


def with_tally(**fields):
    return reference(rounds=[{"tallies": [fields, {}]}])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1253", "iso8859_7"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_encoding_and_line_ending(encoding, newline):
    assert read(TEXT.replace("\n", newline).encode(encoding)) == read(GREEK)


def test_greek_look_alikes_in_cards_are_not_taken_for_another_alphabet():
    assert read(edited("J-AS", "J-ΑS", " JK ", " JΚ ").decode().encode("cp1253")) == read(GREEK)


SAME = {
    "capitals": ('"tallies"', '"Tallies"', '"hearts"', '"HEARTS"', "classic", "Classic", "3-9H", "3-9h"),
    "stray spaces": ('"target"', '" target "', '"played"', '"played\u00a0"', '"Άννα"', '" Άννα "'),
    "a space or dash in a field": ("closed_by", "Closed by", '"format"', '"FORMAT "'),
    "en dashes": ("3-9H", "3–9H", "J-AS", "J — AS"),
    "suit emoji": ("3-9H", "3-9♥️", "hearts", "❤️", "4-6C", "4-6♣️"),
    "Greek look-alikes": ("K K K", "Κ Κ κ", "A-4C", "Α-4C", '"hand"', '"ΗΑΝD"'),
    "a Greek suit": ("hearts", "ΚΟΥΠΕΣ"),
    "full-width letters": ("played", "ｐｌａｙｅｄ"),
    "accents as separate marks": ("ώ", "ω\u0301"),
    "numbers in quotes": ("3005", '"3005"'),
    "a spreadsheet's whole numbers": ("3005", "3005.0", '"format": 1', '"format": 1.00'),
    "null for a field left out": ('"hand"', '"total": null, "hand"'),
}


@pytest.mark.parametrize("changes", SAME.values(), ids=SAME)
def test_reads_as_the_clean_file(changes):
    assert read(edited(*changes)) == read(GREEK)


REFUSED = [
    (b"", "the file is empty"),
    (b"\xef\xbb\xbf \r\n", "the file is empty"),
    (b"[]", "expected an object with fields, not […]"),
    (b'{"format": 1,\n}', "line 2, column 1: not valid JSON"),
    (edited("Ζωή", "?").replace(b"?", b"\xff"), "not readable as text; save it as UTF-8"),
    (edited("Ζωή", "\\ud83c"), "sides[1].players[0]: not readable as text"),
    (edited('"melds"', '"medls"'), "rounds[0].tallies[0]: unknown field “medls”; did you mean “melds”?"),
    (edited('"format"', '"fromat"'), "unknown field “fromat”; did you mean “format”?"),
    (edited('"hand"', '"Hand": "A", "hand"'), "rounds[0].tallies[0]: the field “hand” is given twice"),
    (edited('"target"', '"target": 505, "target"'), "the field “target” is given twice"),
    (edited("3005", "3.005"), "target: expected a whole number with no dot or comma, not 3.005"),
    (edited("3005", "1.000"), "target: expected a whole number with no dot or comma, not 1.000"),
    (edited("3005", "NaN"), "target: expected a whole number"),
    (edited("3005", "true"), "target: expected a whole number with no dot or comma, not true"),
    (edited('"Ζωή"', "1.5"), "sides[1].players[0]: expected text in quotes, not 1.5"),
    (reference(format=4, new_field=1), "format: format 4 is from a newer Biriba"),
    (reference(target=504), "target: 504 is outside 505 to 5005"),
    (reference(created="31/12/2026"), "created: “31/12/2026” is not a date"),
    (reference(first_dealer=4), "first_dealer: 4 is outside 0 to 3"),
    (reference(rules={"preset": "house"}), "rules.preset: “house” is not one of: classic, greek, pro"),
    (reference(rules={"bonuses": {"run": {"claen": 5}}}), "rules.bonuses.run: unknown field “claen”"),
    (reference(rules={"card_values": {"11": 5}}), "rules.card_values: unknown field “11”"),
    (reference(rounds=[{"tallies": [{}]}]), "rounds[0].tallies: has 1 entries"),
    (reference(rounds=[{"tallies": [{}, {}], "closed_by": 2}]), "rounds[0].closed_by: 2 is outside 0 to 1"),
    (with_tally(total=100, hand="K"), "rounds[0].tallies[0]: “total” stands alone: remove it or “hand”"),
    (with_tally(hand_points=-20), "rounds[0].tallies[0].hand_points: -20 is outside 0 to 20000"),
    (with_tally(melds=["3-9H", "7X"]), "rounds[0].tallies[0].melds[1]: “7X” is not a card"),
    (with_tally(melds=["K-3S"]), "rounds[0].tallies[0].melds[0]: “K-3S” must go from the low card"),
    (with_tally(biribas=[{"kind": "run"}]), "rounds[0].tallies[0].biribas[0]: the field “clean” is missing"),
    ({"format": 1, "games": [REFERENCE_GAME, reference(target=1)]}, "games[1].target: 1 is outside"),
]


@pytest.mark.parametrize(("value", "message"), REFUSED, ids=[message[-45:] for _, message in REFUSED])
def test_a_refusal_names_the_place_and_the_cause(value, message):
    assert refusal(value).startswith(message)


def test_overrides_merge_key_by_key_over_the_preset():
    plain = {
        "closing": 50,
        "close_needs_clean": True,
        "sets": False,
        "decks": 3,
        "jokers": 0,
        "longest_run": 14,
    }
    tables = {"card_values": {"JK": 30}, "bonuses": {"run": {"clean": 300}}, "biribaki": {"played": 10}}
    doubled = PRESETS["doubled"]
    assert read(reference(rules={"preset": "doubled", **plain, **tables})).game.rules == replace(
        doubled,
        card_values={**doubled.card_values, "JK": 30},
        bonuses={**doubled.bonuses, Biriba(Kind.RUN, clean=True): 300},
        biribaki={**doubled.biribaki, Biribaki.PLAYED: 10},
        **plain,
    )


def test_overrides_change_the_score():
    # Each side has one joker, ours on the table and theirs in hand, and one dirty biriba.
    rules = {"card_values": {"JK": 30}, "bonuses": {"run": {"dirty": 150}}, "closing": 0}
    assert score_game(read(reference(rules=rules)).game).totals == (1065 + 5 + 50 - 100, 380 - 5 + 50)


@pytest.mark.parametrize(("given", "pack"), [({}, (3, 6)), ({"decks": 2}, (2, 2)), ({"jokers": 4}, (3, 4))])
def test_three_pairs_get_three_decks_unless_decks_is_given(given, pack):
    rules = read(reference(rules=given, sides=[{"players": ["", ""]}] * 3, rounds=[])).game.rules
    assert (rules.decks, rules.jokers) == pack


def test_a_written_game_keeps_its_values_when_the_preset_changes(monkeypatch):
    written = write_game(read(REFERENCE_GAME))
    monkeypatch.setattr(
        "app.documents.rules.PRESETS",
        {"classic": replace(PRESETS["doubled"], preset="classic", sets=False)},
    )
    assert read(written).game.rules == CLASSIC


def test_a_total_of_zero_is_not_an_empty_tally():
    rounds = read(write_game(read(with_tally(total=0)))).game.rounds
    assert rounds[0].tallies == (tally(total=0), tally())


def test_migrations_are_applied_in_order(monkeypatch):
    def raise_target(change):
        def migration(game):
            fields = dict(game.pairs())
            return Node(fields | {"target": change(fields["target"])}, game.place)

        return {"game": migration}

    monkeypatch.setattr(migrations, "FORMAT", 3)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, raise_target(lambda target: target * 2))
    monkeypatch.setitem(migrations.MIGRATIONS, 2, raise_target(lambda target: target + 5))
    assert [read(reference(format=n, target=1000)).game.target for n in (1, 2, 3)] == [2005, 1005, 1000]
