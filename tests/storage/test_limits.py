"""The limits, and backups large enough to be read game by game. `make reliability` times the refusals."""

import json

import pytest

from app.documents.fields import DocumentError
from app.files.backup.game_file import open_game_file
from app.model import limits
from tests.support import REFERENCE_GAME, encoded, read, reference

SMALLEST = {"target": 505, "sides": [{"players": ["Α"]}, {"players": ["Β"]}]}
MANY = [REFERENCE_GAME | {"id": str(number)} for number in range(700)]
AT_SIZE = {
    "name": (40, "too_long", lambda n: reference(sides=[{"players": ["ώ" * n]}] * 2)),
    "sum": (20_000, "out_of_range", lambda n: reference(rounds=[{"tallies": [{"total": -n}, {}]}])),
    "rounds": (1_000, "wrong_count", lambda n: reference(rounds=[{"tallies": [{}, {}]}] * n)),
}


def backup(games, **more):
    return encoded({"format": 1, "games": games, **more})


def refusal(data, *, on_opening=False):
    with pytest.raises(DocumentError) as caught:
        file = open_game_file(data)
        assert not on_opening
        list(file)
    return caught.value


@pytest.mark.parametrize(("limit", "fault", "make"), AT_SIZE.values(), ids=AT_SIZE)
def test_a_game_may_reach_a_limit_but_not_pass_it(limit, fault, make):
    assert read(make(limit)).game.target == 3005
    assert refusal(encoded(make(limit + 1))).fault == fault
    late = refusal(backup([*MANY, make(limit + 1)]), on_opening=True)
    assert (late.fault, late.place[:10]) == (fault, "games[700]")


def test_a_file_holds_20000_games():
    assert len(open_game_file(backup([SMALLEST] * 20_000))) == 20_000
    assert refusal(backup([SMALLEST] * 20_001), on_opening=True).fault == "wrong_count"


def test_the_file_limit_holds_before_and_after_decoding(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert refusal(b" " * 1001).fault == "too_large"
    assert refusal("α".encode("cp1253") * 501).fault == "too_large"


@pytest.mark.parametrize("depth", [5_000, 200_000])
@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_deep_nesting_is_refused(depth, opening, closing):
    nest = opening * depth + b"0" + closing * depth
    assert refusal(b'{"format":1,"games":[%s]}' % nest).fault in ("too_deep", "unknown_field", "not_object")


@pytest.mark.parametrize(("indent", "key", "encoding"), [(None, "games", "utf-8"), (2, "Games", "utf-16")])
def test_a_large_backup_reads_like_a_small_one(indent, key, encoding, monkeypatch):
    monkeypatch.setattr(limits, "GAME_BYTES", 100_000)
    text = json.dumps({key: MANY, "format": 1, "aliases": {"ANN": "Anna"}}, indent=indent)
    file = open_game_file(text.encode(encoding))
    assert list(file) == [read(game) for game in MANY]
    assert file.household.people == {"ann": ("Anna", "anna")}


def test_a_large_backup_names_its_faults_too():
    assert refusal(backup(MANY, alias={})).facts == {"field": "alias", "guess": "aliases"}
    assert refusal(backup([*MANY, reference(tagret=5)])).place == "games[700]"
    assert refusal(backup(MANY, format=4)).fault == "newer_format"
    assert refusal(backup(MANY)[:-50]).fault == "not_json"


@pytest.mark.parametrize("first", [MANY, MANY[:1], [SMALLEST]])
def test_a_second_list_of_games_never_hides_the_first(first):
    data = b'{"format":1,"games":%s,"games":%s}' % (encoded(first), encoded(MANY))
    assert refusal(data).fault == "duplicate_field"


@pytest.mark.parametrize("field", [b'"North"', b'"hearts"', b'"rounds"', b'"aliases"'])
def test_a_damaged_byte_late_in_a_large_backup_is_named(field):
    data = backup([SMALLEST, *MANY * 4], aliases={})
    assert refusal(b'"\xff"'.join(data.rsplit(field, 1))).fault == "encoding"


def test_windows_1253_is_recognised_however_late_its_first_letter():
    last = reference(sides=[{"players": ["Άννα"]}, {"players": ["Ζωή"]}])
    data = backup([*MANY * 4, last]).decode().encode("cp1253")
    assert open_game_file(data).game(2800).game.sides[0].players == ("Άννα",)


def test_a_backup_too_large_for_the_ordinary_parser_is_told_that_it_was_cut_short():
    assert refusal(backup(MANY * 16)[:-50], on_opening=True).fault == "not_whole"
