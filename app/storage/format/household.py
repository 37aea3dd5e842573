"""What a family builds up besides its games: house rules and people. It travels with a backup."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from app.storage.format import limits
from app.storage.format.fields import Node
from app.storage.format.lineage import Lineage, Version, mark_of, read_descent, read_revision
from app.storage.format.migrations import Part
from app.storage.format.rules_document import RULES_FIELDS, rules_from, rules_id_by_name, write_rules
from scoring import Rules
from scoring.people import People, Person, current_name, person_key, tidiness

Value = TypeVar("Value")
Fields = dict[str, Node]
HOUSEHOLD_FIELDS = ("house_rules", "deleted_house_rules", "people", "aliases")
_LINEAGE_FIELDS = ("id", "revision", "descent", "other_versions")


def without_number(name: str) -> str:
    return re.sub(r"( \([0-9]+\))+$", "", name)


class HouseRules(NamedTuple):
    name: str
    rules: Rules


@dataclass(frozen=True)
class Household:
    file_name: ClassVar[Part] = "household"

    # Both by id. Deleted house rules stay, with no version.
    rule_lineages: Mapping[str, Lineage[HouseRules]] = field(default_factory=dict)
    person_lineages: Mapping[str, Lineage[Person]] = field(default_factory=dict)

    @cached_property
    def house_rules(self) -> dict[str, HouseRules]:
        """In the order of their names."""
        live = ((id, one.value) for id, one in self.rule_lineages.items() if one.value)
        return dict(sorted(live, key=lambda pair: (person_key(pair[1].name), pair[0])))

    @cached_property
    def people(self) -> People:
        return {id: one.value for id, one in self.person_lineages.items() if one.value}

    def todays_rules_id(self, id: str, name: str = "") -> str:
        """A copy that was folded, such as "Ours (2)", lives on in the first."""
        if id in self.house_rules or id not in self.rule_lineages:
            return id
        first = without_number(id)
        by_name = (other for other, saved in self.house_rules.items() if saved.name == without_number(name))
        return first if first in self.house_rules else next(by_name, id)

    def with_rules(self, id: str, saved: HouseRules | None) -> "Household":
        """None deletes them."""
        before = self.rule_lineages.get(id, Lineage())
        after = before.revised(rules_version(saved)) if saved else before.deleted()
        return replace(self, rule_lineages={**self.rule_lineages, id: after})

    def new_rules_id(self, saved: HouseRules) -> str:
        """The same rules, made under the same name on two phones, are one."""
        id = rules_version(saved).mark
        while id in self.rule_lineages:
            id = mark_of(id)
        return id

    def with_people(self, changes: People) -> "Household":
        revised = {
            id: self.person_lineages.get(id, Lineage()).revised(_person_version(person))
            for id, person in changes.items()
        }
        return replace(self, person_lineages={**self.person_lineages, **revised})

    def joined(self, other: "Household") -> "Household":
        # Format 1's house rules have no revision. The first to arrive stays ahead of those that follow.
        theirs = {
            id: one if id in self.rule_lineages or one.revision else _at_revision_1(one)
            for id, one in other.rule_lineages.items()
        }
        return Household(
            _joined(self.rule_lineages, theirs), _joined(self.person_lineages, other.person_lineages)
        )


def _at_revision_1(lineage: Lineage[Value]) -> Lineage[Value]:
    return replace(lineage, versions=tuple(replace(one, revision=1) for one in lineage.versions))


def _joined(
    mine: Mapping[str, Lineage[Value]], theirs: Mapping[str, Lineage[Value]]
) -> dict[str, Lineage[Value]]:
    return {**mine, **{id: mine[id].joined(one) if id in mine else one for id, one in theirs.items()}}


def rules_version(saved: HouseRules, revision: int = 0) -> Version[HouseRules]:
    return Version(saved, mark_of(_write_house_rules(saved)), revision)


def _person_version(person: Person, revision: int = 0) -> Version[Person]:
    # Format 1 wrote a rename as a merge into the new name, so of two such the merge is the later.
    return Version(
        person, mark_of(_write_person(person)), revision, (bool(person.same_as), *tidiness(person.name))
    )


def read_household(fields: Fields) -> Household:
    """From the fields of a backup, or of the device's own file."""

    def listed(name: str, most: int) -> list[Node]:
        return fields[name].items(0, most) if name in fields else []

    rules: dict[str, Lineage[HouseRules]] = {}
    for node in listed("house_rules", limits.HOUSE_RULES):
        id, lineage = _read_lineage(node, RULES_FIELDS, _read_house_rules)
        id = id or rules_id_by_name(lineage.versions[0].value.name)
        rules[id] = rules.get(id, Lineage()).joined(lineage)
    for node in listed("deleted_house_rules", limits.DESCENT):
        id, descent = read_deletion(node)
        rules[id] = rules.get(id, Lineage()).joined(Lineage((), descent))
    people = _people_from_aliases(fields["aliases"]) if "aliases" in fields else {}
    for node in listed("people", limits.PEOPLE):
        id, person = _read_lineage(node, ("name", "same_as"), _read_person)
        people[id or node.fail("missing", field="id")] = person
    return Household(rules, people)


def read_deletion(node: Node) -> tuple[str, dict[str, int]]:
    fields = node.fields(("id", "descent"), required=("id", "descent"))
    return (
        fields["id"].text(limits.ID) or node.fail("missing", field="id"),
        read_descent(fields["descent"]) or node.fail("missing", field="descent"),
    )


def _people_from_aliases(node: Node) -> dict[str, Lineage[Person]]:
    people = {}
    for typed, known_as in node.entries(limits.PEOPLE):
        id = person_key(typed.text(limits.NOTATION))
        name = known_as.text(limits.NAME) or node.fail("missing", field=id)
        person = Person(name, "" if person_key(name) == id else person_key(name))
        if id:
            people[id] = Lineage((_person_version(person),))
    return people


def _read_lineage(
    node: Node, known: tuple[str, ...], read: Callable[[Fields], Version[Value]]
) -> tuple[str, Lineage[Value]]:
    fields = node.fields((*known, *_LINEAGE_FIELDS), required=("name",))
    others = fields["other_versions"].items(0, limits.VERSIONS) if "other_versions" in fields else []
    every = (fields, *(other.fields((*known, "revision"), required=("name",)) for other in others))
    for one in every:
        if not one["name"].text(limits.NAME):
            node.fail("missing", field="name")
    id = fields["id"].text(limits.NOTATION) if "id" in fields else ""
    return id, Lineage.of(map(read, every), read_descent(fields.get("descent")))


def _read_house_rules(fields: Fields) -> Version[HouseRules]:
    saved = HouseRules(fields["name"].text(limits.NAME), rules_from(fields))
    return rules_version(saved, read_revision(fields.get("revision")))


def _read_person(fields: Fields) -> Version[Person]:
    same_as = fields["same_as"].text(limits.NOTATION) if "same_as" in fields else ""
    return _person_version(
        Person(fields["name"].text(limits.NAME), same_as), read_revision(fields.get("revision"))
    )


def write_household(household: Household) -> dict[str, Any]:
    rules, people = sorted(household.rule_lineages.items()), sorted(household.person_lineages.items())
    fields = {
        "house_rules": [_write_lineage(id, one, _write_house_rules) for id, one in rules if one.versions],
        "deleted_house_rules": [{"id": id, "descent": one.descent} for id, one in rules if one.is_deleted],
        "people": [_write_lineage(id, one, _write_person) for id, one in people],
        # For programs that read format 1. Where there is a person of that id, it is not read back.
        "aliases": {id: current_name(id, "", household.people) for id, _ in people if id == person_key(id)},
    }
    return {name: value for name, value in fields.items() if value}


def _write_lineage(
    id: str, lineage: Lineage[Value], write: Callable[[Value], dict[str, Any]]
) -> dict[str, Any]:
    first, *others = ({**write(one.value), "revision": one.revision} for one in lineage.versions)
    optional = {"descent": lineage.descent, "other_versions": others}
    return {"id": id, **first, **{name: value for name, value in optional.items() if value}}


def _write_house_rules(saved: HouseRules) -> dict[str, Any]:
    return write_rules(saved.rules, saved.name)


def _write_person(person: Person) -> dict[str, Any]:
    return {"name": person.name, **({"same_as": person.same_as} if person.same_as else {})}
