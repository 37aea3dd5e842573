"""Looks texts up in the gettext catalogues."""

import gettext
from collections.abc import Iterable
from functools import cache

from app.resources import ASSETS
from app.storage.format.dates import local_day

LANGUAGES = {"el": "Ελληνικά", "en": "English"}


class Translator:
    """Call it as `t("Round {number}", number=3)`. Users' text only ever goes in as a value."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.NullTranslations()
        if language != "en":
            with (ASSETS / "locales" / language / "biriba.mo").open("rb") as file:
                self._catalogue = gettext.GNUTranslations(file)

    def __call__(self, text: str, /, **values: object) -> str:
        return self._catalogue.gettext(text).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def date(self, timestamp: str) -> str:
        if (day := local_day(timestamp)) is None:
            return ""
        months = self("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
        return f"{day.day} {months[day.month - 1]} {day.year}"


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def best_language(locales: Iterable[str]) -> str:
    """The first of the device's locales that the app speaks."""
    return next((code for locale in locales if (code := locale[:2].lower()) in LANGUAGES), "en")


def number(points: int) -> str:
    """With a real minus sign, which is as wide as a digit and hard to miss."""
    return str(points).replace("-", "−")


def megabytes(size: int) -> int:
    """Rounded up, so that a download is never larger than was said."""
    return -(-size // 1_000_000)


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)
