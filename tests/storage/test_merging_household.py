"""People and house rules on their way between phones."""

from dataclasses import replace

import pytest

from app.files.backup.folding import rules_folded
from app.model.house_rules import HouseRules
from app.versions.copies import copies_of_rules
from scoring.people import current_name, id_for, merging, renaming, separating
from tests.storage.phones import Phone, swap, version
from tests.support import CLASSIC


@pytest.fixture
def phones():
    return Phone(), Phone()


def save(phone, name, closing, was=None):
    saved = HouseRules(name, replace(CLASSIC, closing=closing))

    def change(now):
        ids = (id for id, one in now.house_rules.items() if one.name == (was or name))
        return now.with_rules(next(ids, None) or now.new_rules_id(saved), saved)

    phone.changes_household(change)


def rename(phone, old, new):
    phone.changes_household(lambda now: now.with_people(renaming([id_for(old, now.people)], new, now.people)))


def kept_closings(phone):
    ((id, saved),) = phone.household.house_rules.items()
    return [one.rules.closing for one in (saved, *phone.household.other_rules(id))]


def test_edited_and_renamed_house_rules_stay_one_set(phones):
    one, other = phones
    save(one, "Ours", 50)
    old = one.backup()
    swap(one, other)
    save(other, "Granny's", 0, was="Ours")
    assert one.reports(other.backup()).names == [("rules_updated", "Granny's", "Ours")]
    for _ in range(3):
        one.imports_file(old)
        swap(one, other)
    assert (one.closings(), kept_closings(one)) == ({"Granny's": 0}, [0])


def test_house_rules_edited_on_both_phones_keep_both_values_until_they_are_saved(phones):
    one, other = phones
    for phone in phones:
        save(phone, "Ours", 50)
    save(one, "Ours", 0)
    save(other, "Ours", 200)
    swap(one, other)
    assert sorted(kept_closings(one)) == [0, 200]
    save(one, "Ours", 200)
    swap(one, other)
    assert kept_closings(other) == [200]


def test_deleted_house_rules_stay_deleted(phones):
    one, other = phones
    one.imports(house_rules=[{"name": "Ours", "closing": 50}])
    swap(one, other)
    one.changes_household(lambda now: now.with_rules(next(iter(now.house_rules)), None))
    assert other.reports(one.backup()).names == [("rules_deleted", "Ours", "")]
    other.imports(house_rules=[{"name": "Ours", "closing": 0}])
    assert other.closings() == {}


@pytest.mark.parametrize("order", [(50, 0, 0, 50), (0, 50, 50, 0)])
def test_format_1_rules_of_one_name_are_one_set_and_the_devices_count(order):
    phone = Phone()
    for closing in order:
        phone.imports(house_rules=[{"name": "Ours", "closing": closing}])
    assert (phone.closings(), kept_closings(phone)) == ({"Ours": order[0]}, list(order[:2]))


def test_numbered_copies_of_house_rules_fold_and_stay_folded(phones):
    copies = [
        {"name": name, "closing": points}
        for name, points in (("Ours (2) (2)", 0), ("Ours", 50), ("Ours (2)", 0))
    ]
    for phone in phones:
        phone.imports(house_rules=copies)
    (ids,) = copies_of_rules(phones[0].household.house_rules)
    phones[0].changes_household(lambda now: rules_folded(now, ids))
    swap(*phones)
    phones[1].imports(house_rules=copies)
    assert {phones[1].household.todays_rules_id(id) for id in ids} == {ids[0]}
    assert (phones[1].closings(), kept_closings(phones[1])) == ({"Ours": 50}, [50, 0])


def test_a_person_renamed_on_each_phone_in_turn_stays_one(phones):
    one, other = phones
    rename(one, "Ελένη", "Λένα")
    old = one.backup()
    other.takes(one)
    rename(other, "Λένα", "Λένα Π.")
    assert one.reports(other.backup()).names == [("renamed", "Λένα Π.", "Λένα")]
    one.imports_file(old)
    assert one.household.people == {"ελενη": ("Λένα Π.", "")}


@pytest.mark.parametrize("step", [1, -1])
def test_so_does_one_renamed_twice_in_format_1(step):
    phone = Phone()
    first, second = (
        dict.fromkeys(("ελενη", "λενα"), "Λένα"),
        dict.fromkeys(("ελενη", "λενα", "λενα π."), "Λένα Π."),
    )
    for aliases in (first, second)[::step]:
        phone.imports(aliases=aliases)
    assert {current_name(id, "", phone.household.people) for id in second} == {"Λένα Π."}


def test_an_old_backup_does_not_undo_separate(phones):
    one, other = phones
    one.changes_household(lambda now: now.with_people(merging(["ann"], "anna", "Anna", now.people)))
    old = one.backup()
    assert other.reports(old).names == [("merged", "Anna", "ann")]
    one.changes_household(lambda now: now.with_people(separating("ann", "Ann", now.people)))
    one.imports_file(old)
    one.imports(aliases={"ann": "Anna"})
    assert other.reports(one.backup()).names == [("separated", "Ann", "Anna")]
    assert current_name("ann", "", one.household.people) == "Ann"


def test_imported_names_follow_this_devices_renames():
    phone = Phone()
    rename(phone, "Anna", "Granny")
    phone.imports(aliases={"ann": "Anna", "anna": "Anna"})
    assert current_name("ann", "Ann", phone.household.people) == "Granny"


def test_a_handed_game_with_a_newcomer_tells_of_the_namesake_before_her(phones):
    one, other = phones
    rename(one, "Μαρία", "Μαρία Κ.")
    one.imports(
        version(10, sides=[{"players": ["Μαρία"]}, {"players": ["Νίκος"]}], people={"Μαρία": "μαρια#2"})
    )
    other.imports_file(one.hands_over())
    assert id_for("Μαρία", other.household.people) == "μαρια#2"
