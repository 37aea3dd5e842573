"""What ends a game, as it is chosen in the form."""

from typing import NamedTuple

from app.model import limits
from app.session.commands import FormError
from app.session.typed import whole_number
from app.words.translator import Translator
from scoring.rules import MAX_TARGET, MIN_TARGET

QUICK_TARGETS = (1005, 2005, 3005, 5005)
QUICK_DEALS = (3, 4, 6, 8)


class Ending(NamedTuple):
    """Both texts are kept, so that switching loses neither. A game from a file may use both, or none."""

    target: str
    deals: str
    by_target: bool
    by_deals: bool

    @classmethod
    def of(cls, target: int | None, deals: int | None) -> "Ending":
        return cls(str(target or ""), str(deals or ""), target is not None, deals is not None)

    @property
    def is_usual(self) -> bool:
        return not self.by_deals and self.target in map(str, QUICK_TARGETS)

    def checked(self, t: Translator) -> tuple[int | None, int | None]:
        """The target and the deals. Raises FormError."""
        return self._target(t) if self.by_target else None, self._deals(t) if self.by_deals else None

    def _target(self, t: Translator) -> int:
        if (target := whole_number(self.target, MIN_TARGET, MAX_TARGET)) is None:
            raise FormError(
                t("The target must be a number from {low} to {high}.", low=MIN_TARGET, high=MAX_TARGET)
            )
        return target

    def _deals(self, t: Translator) -> int:
        if (deals := whole_number(self.deals, 1, limits.ROUNDS)) is None:
            raise FormError(t("The rounds must be a number from 1 to {high}.", high=limits.ROUNDS))
        return deals
