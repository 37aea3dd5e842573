"""What a family builds up besides its games: house rules and people. It travels with a backup."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from app.documents.fields import Node, filled
from app.documents.past import read_deletion, write_deletion
from app.documents.rules import RULES_FIELDS, rules_from, write_rules
from app.model import limits
from app.model.changes.change import Change
from app.model.changes.marks import mark_of
from app.model.changes.slots import Rank
from app.model.changes.state import Content, State
from app.model.house_rules import HouseRules, without_number
from app.model.names import rules_id_by_name
from app.versions.kept import Kept, Kind, read_kept, write_kept
from scoring.people import People, Person, person_key, tidiness, with_short_merges

Value = TypeVar("Value")
Fields = dict[str, Node]
HOUSEHOLD_FIELDS = ("house_rules", "deleted_house_rules", "people", "aliases")
_TABLES_OF_RULES = ("card_values", "bonuses", "biribaki")


class _RulesState(State):
    """Each card's value and each bonus is a part of its own."""

    @classmethod
    def fields_of(cls, content: Content) -> dict[str, Any]:
        fields = {name: value for name, value in content.items() if name not in _TABLES_OF_RULES}
        return fields | {
            f"{name}.{key}": one for name in _TABLES_OF_RULES for key, one in content[name].items()
        }

    def content_with(self, values: Mapping[str, Any]) -> Content:
        content: Content = defaultdict(dict)
        for part, value in values.items():
            name, _, key = part.partition(".")
            content[name] = content[name] | {key: value} if key else value
        return dict(content)


class _PersonState(State):
    """One part, since a merge sets the name too."""

    @classmethod
    def fields_of(cls, content: Content) -> dict[str, Any]:
        return {"person": content}

    def content_with(self, values: Mapping[str, Any]) -> Content:
        return dict(values["person"])

    def rank(self, change: Change) -> Rank:
        starts = (one.revision for one in self.log.starts.values() if change.id in one.parts.values())
        person = self.log.values.get(change.mark, {"name": ""})
        # Format 1 wrote a rename as a merge into the new name, so of two such the merge is the later.
        return (
            max(change.turn, 0),
            max(starts, default=0),
            "same_as" in person,
            tidiness(person["name"]),
            change.id,
        )


def _name(fields: Fields) -> str:
    return fields["name"].text(limits.NAME) or fields["name"].fail("missing", field="name")


HOUSE_RULES = Kind[HouseRules](
    _RulesState,
    RULES_FIELDS,
    ("name",),
    lambda fields: HouseRules(_name(fields), rules_from(fields)),
    lambda saved: write_rules(saved.rules, saved.name),
)
PERSON = Kind[Person](
    _PersonState,
    ("name", "same_as"),
    ("name",),
    lambda fields: Person(_name(fields), fields.get("same_as", Node("")).text(limits.NOTATION)),
    lambda person: filled(person._asdict()),
)


@dataclass(frozen=True)
class Household:
    # There is only one.
    id: ClassVar[str] = "household"

    # Both by id. Deleted house rules stay, with no value.
    kept_rules: Mapping[str, Kept[HouseRules]] = field(default_factory=dict)
    kept_people: Mapping[str, Kept[Person]] = field(default_factory=dict)
    # The answers to "Is this the same Maria?", by `Namesake.key`. They stay on this device.
    answers: Mapping[str, bool] = field(default_factory=dict)
    # Its file is damaged, and this is the copy from before the last change.
    is_recovered: bool = field(default=False, compare=False)

    @cached_property
    def house_rules(self) -> dict[str, HouseRules]:
        """In the order of their names."""
        live = ((id, one.value) for id, one in self.kept_rules.items() if one.value)
        return dict(sorted(live, key=lambda pair: (person_key(pair[1].name), pair[0])))

    @cached_property
    def people(self) -> People:
        return with_short_merges({id: one.value for id, one in self.kept_people.items() if one.value})

    def other_rules(self, id: str) -> list[HouseRules]:
        """The same house rules with the values of each other phone that set them differently."""
        kept = self.kept_rules.get(id)
        contents = kept.state.other_contents() if kept and kept.conflicts else ()
        return [HOUSE_RULES.value_of(content) for content in contents]

    def other_names(self, id: str) -> list[str]:
        """Those that another phone gave this person meanwhile."""
        kept = self.kept_people.get(id)
        if kept is None or kept.value is None:
            return []
        # Format 1's backups list every name that someone has had, at revision 0.
        former = {one.parts["person"] for one in kept.state.log.starts.values() if not one.revision}
        names = (one.other["name"] for one in kept.conflicts if one.losers[0][1].changes[0].id not in former)
        return [name for name in dict.fromkeys(names) if name != kept.value.name]

    def todays_rules_id(self, id: str, name: str = "") -> str:
        """A copy that was folded, such as "Ours (2)", lives on in the first."""
        if id in self.house_rules or id not in self.kept_rules:
            return id
        first = without_number(id)
        by_name = (other for other, saved in self.house_rules.items() if saved.name == without_number(name))
        return first if first in self.house_rules else next(by_name, id)

    def with_rules(self, id: str, saved: HouseRules | None) -> "Household":
        """None deletes them. Saving settles every conflict."""
        kept = self.kept_rules.get(id) or Kept(HOUSE_RULES, id)
        if saved is None:
            kept = kept.deleted().emptied()
        else:
            kept = kept.revised(saved, *kept.conflicts) if id in self.kept_rules else kept.begun(saved)
        return replace(self, kept_rules={**self.kept_rules, id: kept})

    def new_rules_id(self, saved: HouseRules) -> str:
        """The same rules, made under the same name on two phones, are one."""
        id = mark_of(HOUSE_RULES.write(saved))
        while id in self.kept_rules:
            id = mark_of(id)
        return id

    def with_people(self, changes: People) -> "Household":
        every = (self.kept_people.get(id) or Kept(PERSON, id) for id in changes)
        revised = {kept.id: kept.revised(changes[kept.id], *kept.conflicts) for kept in every}
        return replace(self, kept_people={**self.kept_people, **revised})

    def without(self, after: "Household", before: "Household") -> "Household":
        """Undoes the change from `before` to `after`."""
        return replace(
            self,
            kept_rules=_without(self.kept_rules, after.kept_rules, before.kept_rules),
            kept_people=_without(self.kept_people, after.kept_people, before.kept_people),
        )

    def joined(self, other: "Household") -> "Household":
        # Format 1's house rules have no revision. The first to arrive stays ahead of those that follow.
        theirs = {
            id: one.begun(one.held) if one.held and not any(one.past) and id not in self.kept_rules else one
            for id, one in other.kept_rules.items()
        }
        return Household(
            _joined(self.kept_rules, theirs),
            _joined(self.kept_people, other.kept_people),
            {**self.answers, **other.answers},
        )


def _joined(mine: Mapping[str, Kept[Value]], theirs: Mapping[str, Kept[Value]]) -> dict[str, Kept[Value]]:
    return {
        **mine,
        **{id: mine[id].joined(one).emptied() if id in mine else one for id, one in theirs.items()},
    }


def _without(
    now: Mapping[str, Kept[Value]], after: Mapping[str, Kept[Value]], before: Mapping[str, Kept[Value]]
) -> dict[str, Kept[Value]]:
    undone = {
        id: now[id].without(one, before.get(id) or Kept(one.kind, id)).emptied()
        for id, one in after.items()
        if id in now and one != before.get(id)
    }
    return {**now, **undone}


def read_household(fields: Fields) -> Household:
    """From the fields of a backup, or of the device's own file."""

    def listed(name: str, most: int) -> list[Node]:
        return fields[name].items(0, most) if name in fields else []

    rules: dict[str, Kept[HouseRules]] = {}
    copies = Counter[str]()
    for node in listed("house_rules", limits.HOUSE_RULES):
        kept = read_kept(HOUSE_RULES, node)
        name = kept.held.name if kept.held else node.fail("missing", field="name")
        kept = replace(kept, id=kept.id or rules_id_by_name(name))
        copies[kept.id] += 1
        if copies[kept.id] > limits.COPIES:
            node.fail("wrong_count", count=copies[kept.id], low=1, high=limits.COPIES)
        rules[kept.id] = rules.get(kept.id, kept).joined(kept)
    for deletion in map(read_deletion, listed("deleted_house_rules", limits.CHANGES)):
        rules[deletion.id] = rules.get(deletion.id, Kept(HOUSE_RULES, deletion.id)).joined(deletion).emptied()
    people = {one.id: one for one in _people_from_aliases(fields.get("aliases", Node({})))}
    for node in listed("people", limits.PEOPLE):
        person = read_kept(PERSON, node)
        people[person.id or node.fail("missing", field="id")] = person
    if len(people) > limits.PEOPLE:
        fields["people"].fail("wrong_count", count=len(people), low=0, high=limits.PEOPLE)
    answers = fields.get("answers", Node({})).entries(limits.PEOPLE)
    return Household(rules, people, {key.text(limits.NOTATION): one.boolean() for key, one in answers})


def _people_from_aliases(node: Node) -> Iterator[Kept[Person]]:
    for typed, known_as in node.entries(limits.PEOPLE):
        id = person_key(typed.text(limits.NOTATION))
        name = known_as.text(limits.NAME) or node.fail("missing", field=id)
        if id:
            yield Kept(PERSON, id, Person(name, "" if person_key(name) == id else person_key(name)))


def write_household(household: Household) -> dict[str, Any]:
    """Without the answers, which do not travel."""
    rules, people = sorted(household.kept_rules.items()), sorted(household.kept_people.items())
    return filled(
        {
            "house_rules": [write_kept(one) for _, one in rules if one.value],
            "deleted_house_rules": [write_deletion(one.deletion) for _, one in rules if one.is_deleted],
            "people": [write_kept(one) for _, one in people],
        }
    )
