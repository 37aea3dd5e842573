"""How much the device enlarges text. Flet does not tell, so a line that nobody sees is measured."""

from collections.abc import Callable
from typing import Any

import flet as ft

_SIZE = 16
# Rounding to whole pixels alone can change the measure by this much.
_NOISE = 0.07


class TextScale:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.factor = 1.0

    def probe(self) -> ft.Control:
        line = ft.Text(" ", size=_SIZE, style=ft.TextStyle(height=1), on_size_change=self._measured)
        return ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0)

    def _measured(self, event: Any) -> None:
        factor = round(event.height / _SIZE, 2)
        if factor > 0 and abs(factor - self.factor) > _NOISE:
            self.factor = factor
            self._on_change()
