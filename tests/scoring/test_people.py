from scoring import Side
from scoring.digest import digest
from scoring.people import (
    Person,
    current_name,
    id_for,
    merging,
    person_key,
    renaming,
    separating,
    with_short_merges,
)
from scoring.statistics import Roster
from tests.support import CLASSIC, Game


def roster(names, people, seating=None):
    tables = ((Side("", (name,)), Side("", ("",))) for name in names)
    return Roster(
        [digest(Game(rules=CLASSIC, target=505, sides=one), "", "", seating) for one in tables],
        with_short_merges(people),
    )


def renamed(people, old, new):
    return people | renaming([id_for(old, people)], new, people)


def test_case_accents_and_spaces_make_no_difference():
    assert len({person_key(name) for name in ("ΓΙΩΡΓΟΣ", "Γιώργος", "γιωργος ", "Γιω\u0301ργοσ")}) == 1
    assert person_key("Γιώργος") != person_key("Γιωργία")


def test_a_person_is_shown_by_the_tidiest_spelling():
    assert roster(["ΓΙΩΡΓΟΣ", "γιωργος ", "Γιώργος", "Γιωργος", "", " "], {}).people == ("Γιώργος",)


def test_a_person_keeps_one_id_through_every_rename():
    people = renamed(renamed({}, "Γιώργος", "Γιωργάκης"), "Γιωργάκης", "Παππούς")
    assert (people, id_for("ΠΑΠΠΟΥΣ", people)) == ({"γιωργοσ": Person("Παππούς")}, "γιωργοσ")
    assert roster(["ΓΙΩΡΓΟΣ", "γιωργακης"], people, {"γιωργακησ": "γιωργοσ"}).people == ("Παππούς",)


def test_a_name_that_its_owner_has_left_goes_to_a_newcomer():
    people = renamed({}, "Μαρία", "Μαρία Κ.")
    assert id_for("Μαρία", people) == "μαρια#2"
    assert id_for("Μαρία", renamed(people, "Μαρία", "Μαρία Π.")) == "μαρια#3"


def test_a_rename_can_fix_just_the_spelling():
    assert roster(["Γιώργος"], renamed({}, "Γιώργος", "ΓΙΩΡΓΟΣ")).people == ("ΓΙΩΡΓΟΣ",)


def test_a_rename_can_be_reversed():
    assert roster(["Ann"], renamed(renamed({}, "Ann", "Anna"), "Anna", "Ann")).people == ("Ann",)


def test_merged_people_are_one_and_follow_a_rename_made_elsewhere():
    people = merging(["ντινα"], "κωνσταντινα", "Κωνσταντίνα", {})
    assert roster(["Ντίνα", "Κωνσταντίνα", "Νίκος"], people).people == ("Κωνσταντίνα", "Νίκος")
    assert (
        current_name("ντινα", "Ντίνα", with_short_merges(people | renamed({}, "Κωνσταντίνα", "Γιαγιά")))
        == "Γιαγιά"
    )


def test_two_merges_in_opposite_directions_make_one_person_who_can_be_separated():
    people = merging(["ann"], "bea", "Bea", {}) | merging(["bea"], "ann", "Ann", {})
    assert roster(["Ann", "Bea"], people).people == ("Ann",)
    assert roster(["Ann", "Bea"], people | separating("bea", "Bea", with_short_merges(people))).people == (
        "Ann",
        "Bea",
    )


def test_a_long_chain_of_merges_ends_in_one_person():
    chain = {f"p{number}": Person(f"P{number + 1}", f"p{number + 1}") for number in range(10_000)}
    assert set(with_short_merges(chain).values()) == {Person("P10000", "p10000")}
