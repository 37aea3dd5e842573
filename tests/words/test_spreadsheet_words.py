"""Every code that a spreadsheet's reading can give has words."""

from typing import get_args

from app.files.spreadsheet.columns import ROLES
from app.files.spreadsheet.errors import Refusal, SpreadsheetError
from app.files.spreadsheet.problem_words import doubt_text, refusal_text, skip_text
from app.files.spreadsheet.reading_words import assumption_text, role_name
from app.files.spreadsheet.results import Assumption, Doubt, SkipReason
from app.words.translator import LANGUAGES, translator


def test_each_code_has_words_of_its_own():
    for t in map(translator, LANGUAGES):
        for words, codes in (
            (skip_text, get_args(SkipReason)),
            (assumption_text, get_args(Assumption)),
            (doubt_text, get_args(Doubt)),
            (role_name, ROLES),
        ):
            assert len({words(t, code) for code in codes}) == len(codes)


def test_a_refusal_names_its_limit():
    said = {
        code: refusal_text(translator("en"), SpreadsheetError(code, limit=64 << 20))
        for code in get_args(Refusal)
    }
    assert said["zip_bomb"].startswith("Unpacked, it is larger than 64 MB.")
    assert all(str(64 << 20) in text for code, text in said.items() if code.startswith("too_many"))
