"""Whether a file to import is a spreadsheet, or JSON."""

import codecs

_SHEET_ENDINGS = (".csv", ".tsv", ".xlsx")
# White space, and what the Unicode encodings put before the first character.
_BEFORE_TEXT = b" \t\r\n\x00" + codecs.BOM_UTF8 + codecs.BOM_UTF16_LE


def is_spreadsheet(name: str, data: bytes) -> bool:
    """A damaged backup must still be told what is wrong with it as JSON."""
    first = data[:4096].lstrip(_BEFORE_TEXT)[:1]
    if first == b"{" or name.lower().endswith((".json", ".json.txt")):
        return False
    return name.lower().endswith(_SHEET_ENDINGS) or first not in (b"[", b"")
