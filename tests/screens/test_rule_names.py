"""House rules do not pass for published ones."""

import pytest

from app.features.house_rules.commands import EditRules
from app.features.house_rules.names import listed_name
from app.words.translator import translator


@pytest.mark.parametrize("name", ["Burraco", "burraco ", translator("el")("Double trump")])
def test_a_presets_name_is_refused_in_any_case_and_language(home, name):
    home.dispatch(EditRules("greek")).fill("Name of these rules", name).tap("Save the rules")
    home.see("Other rules already have this name.")
    assert home.ui.session.household.house_rules == {}


def test_older_rules_of_such_a_name_are_told_apart():
    assert listed_name(translator("en"), "Burraco") == "Burraco (house rules)"
