"""Its line in the menus."""

import flet as ft

from app.features.adjustments import routes
from app.widgets.buttons import link
from app.widgets.ui import Ui


def adjust_link(ui: Ui) -> ft.Control:
    detail = ui.t("Penalty, missed round, substitute, finish")
    return link(ui, "TUNE", ui.t("Penalties and changes"), ui.go(routes.Adjust()), detail)
