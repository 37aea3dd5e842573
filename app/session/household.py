"""The house rules and the players' new names, which share one file."""

from collections.abc import Callable

from app.session.commands import Command
from app.storage.format.record import ConflictError
from app.storage.format.settings import Household
from app.storage.repository import Repository
from scoring import PRESETS, Rules
from scoring.people import Aliases

# The settings name the last rules by a preset's key, or by this and the house rules' name.
_HOUSE_RULES_PREFIX = "house:"


def house_rules_key(name: str) -> str:
    return _HOUSE_RULES_PREFIX + name


class RevertHousehold(Command, frozen=True):
    before: Household
    after: Household


class OpenHousehold:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._household = Household()
        self.house_rules: dict[str, Rules] = {}

    @property
    def aliases(self) -> Aliases:
        return self._household.aliases

    def rules_for(self, key: str) -> tuple[Rules, str]:
        """The rules and, for house rules, their name."""
        name = key.removeprefix(_HOUSE_RULES_PREFIX)
        if key != name and name in self.house_rules:
            return self.house_rules[name], name
        return PRESETS.get(key, PRESETS["classic"]), ""

    async def load(self) -> None:
        self._use(await self._repository.read(Household))

    async def change(self, change: Callable[[Household], Household]) -> RevertHousehold:
        """`change` gets what is stored now, while nobody else can write. Returns the way back."""

        def change_latest(latest: Household) -> Household:
            self._use(latest)
            return change(latest)

        after = await self._repository.update(Household, change_latest)
        before = self._household
        self._use(after)
        return RevertHousehold(before, after)

    async def revert(self, command: RevertHousehold) -> None:
        def restored(latest: Household) -> Household:
            after = command.after
            if (latest.aliases, latest.house_rules()) != (after.aliases, after.house_rules()):
                raise ConflictError
            return command.before

        await self.change(restored)

    def _use(self, household: Household) -> None:
        if household != self._household:
            self._household, self.house_rules = household, household.house_rules()
