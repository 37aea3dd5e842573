"""A family's evening of four games, for counting the taps between them."""

from tools.drivers import reference_round as reference
from tools.drivers.phone import Phone

NAMES = ("Helen", "Kostas", "Maria", "Haris")
_SEATS = ("Us, player 1", "Us, player 2", "Them, player 1", "Them, player 2")


def count_taps(phone: Phone) -> dict[str, int]:
    """From Home. Play again is counted on the win and on Home, and the larger count is given."""

    def counted(*names: str, then: str) -> int:
        before = phone.gestures
        phone.taps(names)
        phone.see("Score the round", then)
        return phone.gestures - before

    def win(*, is_first: bool = False) -> None:
        reference.with_totals(phone, (1100, 50), choosing=is_first)
        phone.tap("Save round", then="Play again")

    phone.tap("New game", then="Start the game")
    for seat, name in zip(_SEATS, NAMES, strict=True):
        phone.fill(seat, name)
    phone.taps(["1005", "Start the game"])
    win(is_first=True)
    on_the_win = counted("Play again", then="Helen & Kostas: 0.")
    win()
    phone.tap("Back", then="Tonight: 2 games to 0")
    on_home = counted("Play again", then="Helen & Kostas: 0.")
    phone.tap("Back", then="Carry on")
    new_pairs = ("Helen", "Maria", "Kostas", "Haris")
    new_game = counted("New game", *new_pairs, "Start the game", then="Helen & Maria: 0.")
    return {"taps_new_game": new_game, "taps_play_again": max(on_the_win, on_home)}
