import re
import unicodedata

from app.words.game_words import rounds_count
from app.words.translator import best_language, translator
from tests.support import ROOT
from tools import translations

CATALOGUE = translations.updated_catalogue(ROOT / "assets/locales/el/biriba.po")


def pairs():
    for message in list(CATALOGUE)[1:]:
        yield from (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )


def test_every_text_has_its_greek():
    assert [message.id for message in translations.untranslated(CATALOGUE)] == []


def test_the_compiled_catalogue_is_up_to_date():
    greek = translator("el")._catalogue
    assert all(greek.gettext(one.id) == one.string for one in list(CATALOGUE)[1:] if not one.pluralizable)
    assert all(greek.ngettext(*one.id, 2) == one.string[1] for one in CATALOGUE if one.pluralizable)


def test_translations_keep_their_values():
    assert [a for a, b in pairs() if set(re.findall(r"{\w+}", a)) != set(re.findall(r"{\w+}", b))] == []


def test_greek_words_in_capitals_carry_no_accent():
    words = {word for _, greek in pairs() for word in re.findall(r"\w{2,}", greek) if word.isupper()}
    assert [word for word in words if unicodedata.normalize("NFD", word) != word] == []


def test_greek_plurals():
    assert [rounds_count(translator("el"), count) for count in (0, 1, 2)] == ["0 γύροι", "1 γύρος", "2 γύροι"]


def test_the_first_language_that_the_app_speaks_wins():
    assert [best_language(one) for one in (["de", "el-GR", "en"], ["en-GB", "el"], ["fr"], [])] == [
        "el",
        "en",
        "en",
        "en",
    ]


def test_braces_in_a_name_stay_text():
    assert translator("el")("Winner: {side}", side="{side} {0}") == "Νίκη: {side} {0}"
