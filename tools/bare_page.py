"""The least that a Flet score pad could be: 56 keys and a total. The benchmark compares the app with it."""

from collections.abc import Callable

import flet as ft

KEYS_ACROSS = 7
ROWS = 8


@ft.component
def pad() -> ft.Control:
    total, set_total = ft.use_state(0)

    def add(points: int) -> Callable[[], None]:
        return lambda: set_total(lambda before: before + points)

    def key(number: int) -> ft.Control:
        return ft.Button(str(number), on_click=add(number), expand=True, style=ft.ButtonStyle(padding=0))

    rows = [
        ft.Row([key(row * KEYS_ACROSS + column + 1) for column in range(KEYS_ACROSS)], spacing=2)
        for row in range(ROWS)
    ]
    return ft.Column([ft.Text(f"Total {total}", size=32), *rows])


def main(page: ft.Page) -> None:
    page.render(pad)


if __name__ == "__main__":
    ft.run(main)
