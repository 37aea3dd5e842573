"""Makes any text printable in a font, and breaks it into lines."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

PLACEHOLDER = "□"
_NO_BREAK_SPACE = "\u00a0"
# They choose between a symbol's plain and coloured form. A phone's keyboard puts one after ♥.
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


@dataclass(frozen=True)
class Face:
    name: str
    # Of each character that it can print, at a size of 1.
    widths: Mapping[str, float]

    def width(self, printable: str) -> float:
        return sum(map(self.widths.__getitem__, printable))

    def paragraphs(self, text: str) -> list[list[str]]:
        """The printable words between the text's own line breaks."""
        lines = unicodedata.normalize("NFC", text).strip().splitlines()
        printable = ("".join(map(self._printable, line)) for line in lines)
        return [[word for word in line.split(" ") if word] for line in printable]

    def wrap(self, words: list[str], room: float) -> Iterator[str]:
        """At least one line. Only a word that is wider than a whole line is broken."""
        line, used = "", 0.0
        for word in words:
            if line and used + self.width(f" {word}") > room:
                yield line
                line, used = "", 0.0
            for character in f" {word}" if line else word:
                if line and used + self.widths[character] > room:
                    yield line
                    line, used = "", 0.0
                line += character
                used += self.widths[character]
        yield line

    def _printable(self, character: str) -> str:
        if character.isspace() and character != _NO_BREAK_SPACE:
            return " "
        if unicodedata.category(character) in ("Cc", "Cf") or character in _VARIATION_SELECTORS:
            return ""
        return character if character in self.widths else PLACEHOLDER
