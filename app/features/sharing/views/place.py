"""A scoreboard's line on where this device stands at a shared table."""

from app.features.game.open_game import OpenGame
from app.features.sharing import commands
from app.widgets.basics import OptionalControl, growth_for, text
from app.widgets.frame import banner
from app.widgets.ui import Ui
from app.words.game_words import side_name


def place_at_table(ui: Ui) -> OptionalControl:
    return _whose_phone(ui) if ui.session.is_guest else _table_elsewhere(ui)


def _whose_phone(ui: Ui) -> OptionalControl:
    t, game = ui.t, ui.of(OpenGame)
    if not game.my_sides:
        return text(ui, t("This phone is just watching."), bold=True, center=True)
    (side,) = game.my_sides
    name = side_name(t, game.game, side)
    said = t("This phone scores for: {side}", side=name)
    return text(ui, said, bold=True, center=True, color=ui.colours.sides[side], max_scale=growth_for(name))


def _table_elsewhere(ui: Ui) -> OptionalControl:
    """Opening an older game does not show it to the guests, since the host may only be looking."""
    t, game = ui.t, ui.of(OpenGame)
    if not ui.session.host.open_table or game.is_shared or game.score.finished:
        return None
    said = t("The phones at the table are in another game.")
    return banner(ui, said, (t("Bring them here"), ui.do(commands.BringTable())), tone="warning")
