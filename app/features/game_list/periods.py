"""A period, as it is typed."""

from app.features.game_list.routes import Period
from app.session.commands import FormError
from app.session.typed import TypedDate, day_typed
from app.words.translator import Translator


def period_of(t: Translator, first: TypedDate, last: TypedDate) -> Period:
    """A year alone, or a month and a year, stands for all of it."""
    period = Period(day_typed(t, first, is_last=False), day_typed(t, last, is_last=True))
    if period.last and period.first > period.last:
        raise FormError(t("The first date is after the second."))
    return period
