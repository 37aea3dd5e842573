"""The empty box that the live camera's picture is laid over."""

from typing import Any

import flet as ft

from app.session.photography import Box, Camera


def viewfinder(camera: Camera, behind: ft.Control, *, right: float, bottom: float) -> ft.Control:
    """Flet tells a row's size but not its place, so the caller says how far the window's edges are."""

    def resized(event: Any) -> None:
        camera.place(Box(right, bottom, event.width, event.height))

    stretch = ft.CrossAxisAlignment.STRETCH
    # With the key, a box that moves without changing its size is a new one, and reports again.
    key = f"viewfinder-{right}-{bottom}"
    return ft.Row([behind], vertical_alignment=stretch, on_size_change=resized, expand=True, key=key)
