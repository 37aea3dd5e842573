from scoring.people import current_name, person_key, rename
from scoring.statistics import Roster


def test_case_accents_and_spaces_make_no_difference():
    assert len({person_key(name) for name in ("ΓΙΩΡΓΟΣ", "Γιώργος", "γιωργος ", "Γιω\u0301ργοσ")}) == 1
    assert person_key("Γιώργος") != person_key("Γιωργία")


def test_a_person_is_shown_by_the_tidiest_spelling():
    assert Roster(["ΓΙΩΡΓΟΣ", "γιωργος ", "Γιώργος", "Γιωργος", "", " "], {}).people == ("Γιώργος",)


def test_a_rename_covers_every_spelling_and_every_former_name():
    aliases = rename(rename({}, "Γιώργος", "Γιωργάκης"), "Γιωργάκης", "Παππούς")
    assert {current_name(name, aliases) for name in ("ΓΙΩΡΓΟΣ", "γιωργακης", "Παππούς")} == {"Παππούς"}


def test_a_rename_can_fix_just_the_spelling():
    assert Roster(["Γιώργος"], rename({}, "Γιώργος", "ΓΙΩΡΓΟΣ")).people == ("ΓΙΩΡΓΟΣ",)


def test_renaming_to_a_taken_name_merges_the_two():
    roster = Roster(["Ντίνα", "Κωνσταντίνα", "Νίκος"], rename({}, "Ντίνα", "Κωνσταντίνα"))
    assert roster.people == ("Κωνσταντίνα", "Νίκος")


def test_a_rename_can_be_reversed():
    assert Roster(["Ann", "Anna"], rename(rename({}, "Ann", "Anna"), "Anna", "Ann")).people == ("Ann",)


def test_taking_a_former_name_never_splits_its_owners_games():
    aliases = rename(rename({}, "Ann", "Anna"), "Bea", "Ann")
    assert current_name("Ann", aliases) == current_name("Anna", aliases)
