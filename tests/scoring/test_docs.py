import doctest
import re

import scoring
from tests.support import ROOT, read

LIBRARY = ROOT / "docs/library.md"


def test_the_library_example_runs():
    result = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_library_page_lists_every_public_name():
    first_column = " ".join(re.findall(r"^\| (`.*?) \|", LIBRARY.read_text("utf-8"), re.MULTILINE))
    assert sorted(re.findall(r"\w+", first_column)) == sorted(scoring.__all__)


def test_the_rules_page_explains_every_code():
    page = (ROOT / "docs/rules.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE) == list(scoring.Code)


def test_the_file_format_example_scores_without_problems():
    example = re.search(r"```json(.*?)```", (ROOT / "docs/file-format.md").read_text("utf-8"), re.DOTALL)[1]
    (round,) = scoring.score_game(read(example.encode()).game).rounds
    assert (round.scores, round.problems) == ((45 + 500 + 240 - 15 + 100 + 100, -45), ())
