import json
import re
import unicodedata

import pytest

from app.platform.web.client import client_files
from app.words.game_words import result, rounds_count
from app.words.translator import LANGUAGES, best_language, translator
from scoring import PRESETS, Adjustment, Side, score_game
from tests.support import ROOT, game
from tools import translations

CATALOGUES = {
    code: translations.updated_catalogue(ROOT / f"assets/locales/{code}/biriba.po") for code in LANGUAGES
}
every_language = pytest.mark.parametrize("language", LANGUAGES)


def pairs(language):
    for message in list(CATALOGUES[language])[1:]:
        yield from (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )


@every_language
def test_every_text_is_translated(language):
    assert [message.id for message in translations.untranslated(CATALOGUES[language])] == []


@every_language
def test_the_compiled_catalogue_is_up_to_date(language):
    compiled = translator(language, "burraco")._catalogue
    for one in list(CATALOGUES[language])[1:]:
        if one.pluralizable:
            assert compiled.ngettext(*one.id, 2) == one.string[1]
        else:
            assert (
                compiled.pgettext(one.context, one.id) if one.context else compiled.gettext(one.id)
            ) == one.string


@every_language
def test_translations_keep_their_values(language):
    assert [
        a for a, b in pairs(language) if set(re.findall(r"{\w+}", a)) != set(re.findall(r"{\w+}", b))
    ] == []


@every_language
def test_under_burraco_only_the_app_is_called_biriba(language):
    t = translator(language).under(PRESETS["burraco"])
    texts = (text for text in translations.texts_in_source() if isinstance(text, str))
    said = {text: t(text, **dict.fromkeys(re.findall(r"{(\w+)}", text), "")) for text in texts}
    about_the_game = (words for text, words in said.items() if not re.search("Biriba|Mpirimpa", text))
    assert [words for words in about_the_game if re.search("(?i)birib|μπιρ[ιί]μπ", words)] == []


@every_language
def test_the_page_that_loads_the_app_speaks_it_too(language):
    files, t = client_files(), translator(language)
    words = json.loads(files["words.js"].partition(b"=")[2].rstrip(b";\n"))
    assert words[language]["takeOver"] == t("Use it here")
    assert f'<p lang="{language}">{t("Biriba needs JavaScript.")}</p>' in files["index.html"].decode()


def test_greek_words_in_capitals_carry_no_accent():
    words = {word for _, greek in pairs("el") for word in re.findall(r"\w{2,}", greek) if word.isupper()}
    assert [word for word in words if unicodedata.normalize("NFD", word) != word] == []


def test_plurals():
    assert [rounds_count(translator("el"), count) for count in (0, 1, 2)] == ["0 γύροι", "1 γύρος", "2 γύροι"]
    assert [rounds_count(translator("it"), count) for count in (1, 2)] == ["1 smazzata", "2 smazzate"]


def test_one_winner_is_told_from_two():
    sides = (Side("", ("Νίκη",)), Side("", ("Άννα", "Ζωή")))
    won_by = (score_game(game(ended=True, adjustments=(Adjustment(side, 5),))) for side in (0, 1))
    assert [result(translator("el"), sides, score) for score in won_by] == [
        "Κέρδισε: Νίκη",
        "Κέρδισαν: Άννα & Ζωή",
    ]


def test_the_first_language_that_the_app_speaks_wins():
    devices = (["de", "el-GR", "en"], ["en-GB", "el"], ["it_CH"], ["fr"], [])
    assert list(map(best_language, devices)) == ["el", "en", "it", "en", "en"]


def test_braces_in_a_name_stay_text():
    assert translator("el")("Alone: {name}", name="{name} {0}") == "Σόλο: {name} {0}"


def test_greek_has_one_word_for_trump():
    assert [greek for _, greek in pairs("el") if re.search("(?i)κ[οό]ζι", greek)] == []


def test_a_semicolon_in_greek_always_ends_a_question():
    assert [greek for english, greek in pairs("el") if greek.count(";") > english.count("?")] == []
