"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets inside the package; a checkout and the phone builds have them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

REGULAR_FONT = "Biriba Regular"
BOLD_FONT = "Biriba Bold"
FONTS = {REGULAR_FONT: "fonts/SourceSans3-Regular.ttf", BOLD_FONT: "fonts/SourceSans3-Bold.ttf"}
