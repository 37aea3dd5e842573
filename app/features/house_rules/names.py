"""House rules must not pass for published ones."""

from app.words.game_words import preset_name
from app.words.translator import LANGUAGES, Translator, translator
from scoring import PRESETS


def is_a_presets_name(name: str) -> bool:
    """In any language, since the rules travel to phones that speak another."""
    names = (preset_name(translator(language), key) for language in LANGUAGES for key in PRESETS)
    return name.casefold() in map(str.casefold, names)


def listed_name(t: Translator, name: str) -> str:
    """Rules from an older version or a backup may have such a name already."""
    is_alike = name.casefold() in (preset_name(t, key).casefold() for key in PRESETS)
    return f"{name} ({t('House rules').lower()})" if is_alike else name
