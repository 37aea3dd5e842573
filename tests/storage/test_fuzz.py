"""Whatever a file holds, it is refused with a message, or it is scored and written back unchanged."""

import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from app.documents.fields import DocumentError
from app.files.backup.game_file import open_game_file
from app.files.spreadsheet.export import game_csv
from app.versions.game import write_game
from app.words.itemised import itemised_sheet
from app.words.problem_words import document_text
from app.words.translator import translator
from scoring import score_game
from scoring.digest import digest
from tests.storage.phones import Phone
from tests.support import REFERENCE_GAME, read, reference

SUMS = {"card_points": 50, "hand_points": 5, "biribas": [{"kind": "set", "clean": True}]}
GAME = reference(rounds=[*REFERENCE_GAME["rounds"], {"tallies": [SUMS, {"total": 5}]}])
OTHER = {"target": 505, "sides": [{"players": ["a"]}] * 2}
LINEAGE = {"id": "a", "revision": 2, "descent": {"0123456789ab": 1}}
MORE = {"created": "2025-01-01", "notes": "n", "people": {"North": "c"}, "other_versions": [OTHER]}
BACKUP = {
    "format": 2,
    "games": [write_game(read(GAME | LINEAGE | MORE))],
    "deleted_games": [{"id": "b", "descent": {"0123456789ab": 1}}],
    "aliases": {"a": "B"},
    "people": [LINEAGE | {"id": "c", "name": "C", "same_as": "a", "other_versions": [{"name": "D"}]}],
    "house_rules": [{"name": "Ours"} | LINEAGE],
    "entry": {"sides": [{"melds": ["3-9H"], "current": 0}, {"total_sum": "5"}], "closer": 0},
}
TEXT = json.dumps(BACKUP).encode()

scalars = st.one_of(
    st.sampled_from(
        [None, True, 0, 1, -1, 14, 10**30, "", "{0}", "\ud800", "K 2", "pro", "9999-12-31T23:59-12"]
    ),
    st.integers(),
    st.floats(),
    st.text(max_size=5),
)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=3), scalars, max_size=2)


def paths(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


def check(data):
    t = translator("en")
    try:
        file = open_game_file(data)
        documents = list(file)
    except DocumentError as error:
        assert document_text(t, error)
        return
    for document in documents:
        score = score_game(document.game)
        assert list(itemised_sheet(t, document, score)) and game_csv(t, document, file.household.people)
        assert tuple(side.total for side in digest(document.game, "", "").sides) == score.totals
        assert read(write_game(document)) == document
    phone = Phone()
    phone.imports_file(TEXT)
    phone.imports_file(data)
    assert phone.history().damaged == 0
    assert not phone.reports(phone.backup()).has_changes


@settings(max_examples=1000)
@given(st.sampled_from(list(paths(BACKUP))), values, st.integers(0, 5))
def test_any_value_in_any_place(path, value, chance):
    backup = parent = copy.deepcopy(BACKUP)
    for key in path[:-1]:
        parent = parent[key]
    if chance == 5:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    check(json.dumps(backup).encode())


@settings(max_examples=500)
@given(st.integers(0, len(TEXT)), st.integers(0, 4), st.binary(max_size=4))
def test_any_bytes_in_any_place(at, cut, inserted):
    check(TEXT[:at] + inserted + TEXT[at + cut :])


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\0\0"]), st.binary(max_size=20))
def test_any_bytes_at_all(mark, data):
    check(mark + data)
