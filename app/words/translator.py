"""Looks texts up in the gettext catalogues."""

import gettext
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from app.model.dates import local_day
from app.resources import ASSETS
from scoring import Rules
from scoring.presets import Vocabulary, variant_of


class Language(NamedTuple):
    name: str
    # Windows names its locales in English.
    english_name: str
    # What Excel splits a CSV on, where it is spoken.
    list_separator: str


LANGUAGES = {
    "el": Language("Ελληνικά", "Greek", ";"),
    "en": Language("English", "English", ","),
    "it": Language("Italiano", "Italian", ";"),
}
# The texts in the source are in these.
SOURCE_LANGUAGE = "en"
SOURCE_VOCABULARY: Vocabulary = "biriba"


class Translator:
    """Call it as `t("Round {number}", number=3)`. Users' text only ever goes in as a value.

    Another vocabulary is a context in the catalogues, for just the texts that it words differently.
    """

    def __init__(self, language: str, vocabulary: Vocabulary = SOURCE_VOCABULARY) -> None:
        self.language = language
        self._vocabulary = vocabulary
        self._catalogue = gettext.NullTranslations()
        if (language, vocabulary) != (SOURCE_LANGUAGE, SOURCE_VOCABULARY):
            with (ASSETS / "locales" / language / "biriba.mo").open("rb") as file:
                self._catalogue = gettext.GNUTranslations(file)

    def __call__(self, text: str, /, **values: object) -> str:
        own = self._catalogue.pgettext(self._vocabulary, text)
        return (self._catalogue.gettext(text) if own == text else own).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def under(self, rules: Rules) -> "Translator":
        """In the words of those who play by these rules."""
        return translator(self.language, variant_of(rules).vocabulary)

    def date(self, timestamp: str) -> str:
        if (day := local_day(timestamp)) is None:
            return ""
        months = self("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
        return f"{day.day} {months[day.month - 1]} {day.year}"


@cache
def translator(language: str, vocabulary: Vocabulary = SOURCE_VOCABULARY) -> Translator:
    return Translator(language, vocabulary)


def best_language(locales: Iterable[str]) -> str:
    """The first of the device's locales that the app speaks."""
    return next((code for locale in locales if (code := locale[:2].lower()) in LANGUAGES), SOURCE_LANGUAGE)


def number(points: int) -> str:
    """With a real minus sign, which is as wide as a digit and hard to miss."""
    return str(points).replace("-", "−")


def megabytes(size: int) -> int:
    """Rounded up, so that a download is never larger than was said."""
    return -(-size // 1_000_000)


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)
