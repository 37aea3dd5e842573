"""What all the windows and phones of one running app share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from app.state.shell import Shell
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
    def url(self) -> str:
        """The join link; empty while nothing is shared."""

    @property
    def guests(self) -> int: ...

    def qr_png(self) -> bytes: ...

    async def share(self, game_id: str) -> None:
        """Another game than last time gets a new link. Raises SharingError."""

    async def follow(self, game_id: str) -> None:
        """Move the same guests on to a rematch."""

    async def new_link(self) -> None: ...

    async def stop(self) -> None: ...


@dataclass(eq=False)
class Host:
    repository: Repository
    shell: Shell
    table: Table | None = None
    # Tells every session but the named one to look at the storage again.
    announce: Callable[[str], None] = lambda sender: None

    def shares(self, game_id: str) -> bool:
        return bool(self.table and self.table.url and self.table.game == game_id)
