"""What all the windows and phones of one running app share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from app.session.shell import Shell
from app.storage.repository import Repository
from app.words.translator import Translator


class SharingError(Exception):
    """A server cannot be started."""

    def __init__(
        self, cause: Literal["no_network", "port_busy", "bad_address"], address: str = "", port: int = 0
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.address = address
        self.port = port

    def text(self, t: Translator) -> str:
        return {
            "no_network": t("This computer is on no network. Join a Wi-Fi, or give its address with --host."),
            "port_busy": t(
                "Port {port} is in use or not allowed. Choose another with --port.",
                port=self.port,
            ),
            "bad_address": t("{address} is not one of this computer's addresses.", address=self.address),
        }[self.cause]


class Table(Protocol):
    """The sharing of one game with the phones in the room."""

    @property
    def game(self) -> str:
        """The shared game's id; empty while the table waits for its first game."""

    @property
    def first_game(self) -> str:
        """The game that the guests' seats belong to: this one, or the first of its series of rematches."""

    @property
    def url(self) -> str:
        """The join link; empty while nothing is shared."""

    @property
    def guests(self) -> int: ...

    def qr_png(self) -> bytes: ...

    async def share(self, game_id: str) -> None:
        """Another game than last time gets a new link. Raises SharingError."""

    async def follow(self, game_id: str, *, keeps_seats: bool = False) -> None:
        """Move the same guests on to another game. They choose their sides again, unless it `keeps_seats`."""

    async def new_link(self) -> None: ...

    async def stop(self) -> None: ...


class Changes:
    """Tells the sessions of this process to look at the storage again."""

    def __init__(self) -> None:
        self._listeners: dict[str, Callable[[], None]] = {}

    def listen(self, session_id: str, listener: Callable[[], None]) -> None:
        self._listeners[session_id] = listener

    def forget(self, session_id: str) -> None:
        self._listeners.pop(session_id, None)

    def announce(self, sender: str = "") -> None:
        for session_id, listener in self._listeners.items():
            if session_id != sender:
                listener()


class Seats:
    """Which side each guest has chosen. A phone keeps its side while it sleeps."""

    def __init__(self) -> None:
        self._by_device: dict[str, tuple[str, int | None]] = {}

    def take(self, device: str, first_game: str, seat: int | None) -> None:
        self._by_device[device] = (first_game, seat)

    def free_all(self) -> None:
        self._by_device.clear()

    def holders(self, first_game: str, seat: int) -> set[str]:
        return {device for device, held in self._by_device.items() if held == (first_game, seat)}


@dataclass(frozen=True, eq=False)
class Host:
    repository: Repository
    shell: Shell
    table: Table | None = None
    changes: Changes = field(default_factory=Changes)
    seats: Seats = field(default_factory=Seats)

    @property
    def open_table(self) -> Table | None:
        """The table, while phones can join it."""
        return self.table if self.table and self.table.url else None

    def shares(self, game_id: str) -> bool:
        return self.open_table is not None and self.open_table.game == game_id
