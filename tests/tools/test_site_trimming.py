from tools.site.controls import without_unused_controls


def test_a_control_stays_if_code_names_it_or_a_control_that_stays_imports_it():
    kept = {
        "main.py": b'import flet as ft\nfrom flet import Row\n"""Not ft.Slider."""\nft.Text()',
        "flet/__init__.py": b"from flet.controls.material.slider import Slider",
        "flet/controls/core/__init__.py": b"",
        "flet/controls/core/row.py": b"",
        "flet/controls/core/text.py": b"from flet.controls.core.text_span import TextSpan",
        "flet/controls/core/text_span.py": b"",
    }
    assert without_unused_controls(kept | {"flet/controls/material/slider.py": b""}) == kept
