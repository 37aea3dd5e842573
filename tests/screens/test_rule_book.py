"""All that follows from a rule's one declaration."""

import json
from dataclasses import dataclass, fields, replace

import pytest

from app.documents.rule_book import RULE_BOOK, Rule
from app.documents.rule_values import POINTS, YES_OR_NO, Number
from app.documents.rules import write_rules
from app.features.house_rules import lines, prose
from app.features.house_rules.example import example_of
from app.features.house_rules.rule_form import Setting
from app.words.translator import translator
from scoring import PRESETS, Rules
from tests.support import CLASSIC

t = translator("en")
EVERY_RULE = replace(
    CLASSIC,
    longest_run=14,
    trump=False,
    ace_to_ace=False,
    biribaki_needs_biriba=False,
    unplayed_cards_count=False,
    semi_clean=150,
    full_set=1000,
    set_of_twos={"dirty": 1000, "clean": 2000},
    no_biriba=-100,
    no_meld=-300,
    opening=((None, 55), (1500, 75)),
    half_step=1,
)


def editor_lines(rules):
    return [
        line
        for _, listed in lines.common_sections(t, rules) + lines.rare_sections(t, rules)
        for line in listed
    ]


def test_every_field_is_declared():
    assert {field.name for field in fields(Rules)} == {"preset", *RULE_BOOK}


def test_every_declared_rule_can_be_edited_and_has_an_example():
    settings = [line.setting for line in editor_lines(EVERY_RULE)]
    assert {setting.name for setting in settings} >= {
        name for name, rule in RULE_BOOK.items() if rule.heading
    }
    assert all(example_of(setting, EVERY_RULE).score.lines for setting in settings)


def test_rules_are_written_as_they_were_released():
    assert json.dumps(write_rules(EVERY_RULE, "Ours"), separators=(",", ":")) == (
        '{"preset":"classic","name":"Ours","card_values":{"JK":25,"2":20,"A":15,"8":10,"9":10,"10":10,"J":10,'
        '"Q":10,"K":10,"3":5,"4":5,"5":5,"6":5,"7":5},"bonuses":{"run":{"clean":200,"dirty":100},'
        '"trump_run":{"clean":500,"dirty":300},"whole":{"clean":500,"dirty":100},'
        '"trump_whole":{"clean":1000,"dirty":300},"set":{"clean":200,"dirty":100}},'
        '"biribaki":{"played":100,"unplayed":0,"not_taken":0},"closing":100,"decks":2,"jokers":2,'
        '"longest_run":14,"close_needs_clean":true,"sets":true,"trump":false,"ace_to_ace":false,'
        '"biribaki_needs_biriba":false,"unplayed_cards_count":false,"semi_clean":150,"full_set":1000,'
        '"set_of_twos":{"clean":2000,"dirty":1000},"no_biriba":-100,"no_meld":-300,'
        '"opening":[{"points":55},{"from":1500,"points":75}],"half_step":1}'
    )


@pytest.mark.parametrize(
    ("value", "default", "chosen", "compared", "described"),
    [
        (POINTS, 0, 50, "New: 50", ("New", "+50", "")),
        (YES_OR_NO, False, True, "New: Yes", "New: Yes."),
        (Number(1, 9), 1, 4, "New: 4", "New: 4."),
    ],
)
def test_a_new_rule_is_edited_compared_and_described(
    monkeypatch, value, default, chosen, compared, described
):
    @dataclass(frozen=True, kw_only=True)
    class WithOneMore(Rules):
        new: int = default

    monkeypatch.setattr(Rules, "new", default, raising=False)
    monkeypatch.setitem(RULE_BOOK, "new", Rule("new", value, "play", lambda _: "New"))
    usual, ours = PRESETS["classic"], WithOneMore(**vars(CLASSIC), new=chosen)

    def description(rules):
        return [*prose.other_points(t, rules), *prose.play(t, rules, None)]

    assert editor_lines(ours)[-1][:2] == ("New", Setting("new"))
    assert lines.differences(t, usual, ours) == [compared]
    assert [one for one in description(ours) if one not in description(usual)] == [described]
