"""The house rules and the people, which share one file."""

from collections import Counter
from collections.abc import Callable

from app.model.game import GameDocument
from app.model.house_rules import HouseRules
from app.session.commands import Undo
from app.storage.repository import Repository
from app.versions.household import Household
from scoring import PRESETS
from scoring.people import People
from scoring.presets import DEFAULT_PRESET

# The settings name the last rules by a preset's key, or by this and the house rules' id.
_HOUSE_RULES_PREFIX = "house:"


def house_rules_key(id: str) -> str:
    return _HOUSE_RULES_PREFIX + id


def house_rules_id(key: str) -> str:
    """Empty for a preset."""
    return key.removeprefix(_HOUSE_RULES_PREFIX) if key.startswith(_HOUSE_RULES_PREFIX) else ""


def rules_key(document: GameDocument) -> str:
    """That of the rules which the game was given."""
    return house_rules_key(document.house_rules_id) if document.house_rules_id else document.game.rules.preset


class OpenHousehold:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self.stored = Household()

    @property
    def people(self) -> People:
        return self.stored.people

    @property
    def house_rules(self) -> dict[str, HouseRules]:
        return self.stored.house_rules

    @property
    def labels(self) -> dict[str, str]:
        """The house rules' names. Two phones may each have made some of one name; those are numbered."""
        seen: Counter[str] = Counter()
        labels = {}
        for id, (name, _) in self.house_rules.items():
            seen[name] += 1
            labels[id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        return labels

    @property
    def keys(self) -> list[str]:
        return [*PRESETS, *map(house_rules_key, self.house_rules)]

    def rules_for(self, key: str) -> HouseRules | None:
        """A preset has no name. None for house rules that have gone."""
        if id := house_rules_id(key):
            return self.house_rules.get(id)
        return HouseRules("", PRESETS.get(key, PRESETS[DEFAULT_PRESET]))

    def key_of(self, rules: HouseRules) -> str | None:
        return next((key for key in self.keys if self.rules_for(key) == rules), None)

    def other_versions(self, id: str) -> list[HouseRules]:
        return self.stored.other_rules(id)

    async def load(self) -> None:
        self._use(await self._repository.household.read())

    async def change(self, change: Callable[[Household], Household]) -> Undo:
        """`change` gets what is stored now, while nobody else can write. Returns the way back."""

        def change_latest(latest: Household) -> Household:
            self._use(latest)
            return change(latest)

        changed = await self._repository.household.update(change_latest)
        self._use(changed.after)
        return Undo((changed,))

    def _use(self, household: Household) -> None:
        if household != self.stored:
            self.stored = household
