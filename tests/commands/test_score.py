import json
import os
import subprocess
import sys

from tests.support import REFERENCE_GAME, ROOT, encoded, reference

ILLEGAL = reference(rounds=[{"tallies": [{"melds": ["5S 6H 7S"], "hand_points": 5}, {"total": 100}]}])


def in_a_new_process(tmp_path, game, after="", **environment):
    (tmp_path / "game.json").write_bytes(encoded(game))
    code = f"import sys; from app.cli import main; assert main() == 0; {after}"
    command = [sys.executable, "-c", code, "score", tmp_path / "game.json"]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, check=True
    ).stdout


def test_the_sheet_of_the_reference_round(biriba):
    status, out, err = biriba("score", REFERENCE_GAME)
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert {"Us 1065", "Them 380", "3-9♥ +45", "Trump biriba, clean +500", "Closing +100"} <= set(lines)
    assert "Warning" not in out


def test_json_is_one_line_a_game(biriba):
    out = biriba("score", {"format": 1, "games": [REFERENCE_GAME, reference(target=1065)]}, "--json").out
    expected = {
        "totals": [1065, 380],
        "winner": None,
        "finished": False,
        "opening": [0, 0],
        "rounds": [{"scores": [1065, 380], "problems": []}],
    }
    assert list(map(json.loads, out.splitlines())) == [expected, expected | {"winner": 0, "finished": True}]


def test_a_round_with_an_error_exits_with_1(biriba):
    status, out, _ = biriba("score", "--json", ILLEGAL)
    game = json.loads(out)
    (problem,) = game["rounds"][0]["problems"]
    assert (status, game["totals"], game["rounds"][0]["scores"]) == (1, [0, 0], None)
    assert (problem["code"], problem["severity"], problem["side"]) == ("illegal_meld", "error", 0)
    assert problem["reason"] == "A run must be all of one suit."


def test_a_warning_exits_with_0(biriba):
    status, out, _ = biriba("score", reference(rounds=[{"tallies": [{}, {"card_points": 193}]}]))
    assert status == 0
    assert "Warning [impossible_sum] Them: No cards add up to 193." in out


def test_an_unreadable_file_exits_with_2_and_the_others_are_scored(biriba):
    bad = {"format": 1, "games": [REFERENCE_GAME, reference(target=5)]}
    status, out, err = biriba("score", bad, "absent.json", ILLEGAL, "--json")
    assert (status, len(out.splitlines())) == (2, 1)
    assert err.splitlines() == [
        "biriba: 1.json: games[1].target: 5 is outside 505 to 5005",
        "biriba: absent.json: cannot be opened: no such file or folder",
    ]


def test_terminal_escapes_are_shown_and_never_obeyed(biriba):
    name = "\x1b[2J\x9b\u202e\nΖωή 👩\u200d💻"
    out = biriba("score", reference(sides=[{"players": [name]}] * 2)).out
    err = biriba("score", reference(**{name: 1})).err
    for text in (out, err):
        assert "\\x1b[2J\\x9b\\u202e\\nΖωή 👩\u200d💻" in text
        assert not set(text) & set("\x1b\x9b\u202e")


def test_score_imports_no_flet(tmp_path):
    out = in_a_new_process(
        tmp_path, REFERENCE_GAME, "print([m for m in sys.modules if m.startswith('flet')])"
    )
    assert out.splitlines()[-1] == b"[]"


def test_a_terminal_without_greek_still_gets_the_sheet(tmp_path):
    game = reference(sides=[{"players": ["Ω", ""]}] * 2)
    out = in_a_new_process(tmp_path, game, PYTHONIOENCODING="ascii")
    assert b"\\u03a9" in out
    assert b"1065" in out
