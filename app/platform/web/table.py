"""Shares one game with the phones on the local network."""

import io
import secrets
from collections.abc import Awaitable, Callable
from functools import lru_cache
from ipaddress import IPv4Address

import flet as ft
import ifaddr
import segno
from msgspec.structs import replace

from app.model.settings import TableLink
from app.platform.uploads import Uploads
from app.platform.web.asgi import WebApp
from app.platform.web.server import Server, authority, listen
from app.session.host import Changes, SharingError
from app.storage.repository import Repository

USUAL_PORT = 8551
MOST_GUESTS = 16
# The largest thing that a guest sends is the picture of a finished game. A photo comes as an upload.
LARGEST_MESSAGE = 1024 * 1024
# Three missed beats. It leaves the page time to say so within five seconds.
PATIENCE_SECONDS = 3
_VIRTUAL = (
    "docker",
    "br-",
    # macOS: virtual machines and Internet Sharing, on 192.168.64.1 or 192.168.2.1.
    "bridge",
    "vnic",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
    "tap",
    "wg",
)


def local_address() -> str:
    """The likeliest address on the home network, from the machine's own list: nothing is sent to find it."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), IPv4Address(one.ip))
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
    ]
    # A public address is never chosen unasked: this is plain HTTP.
    usable = [
        (virtual, ip) for virtual, ip in found if not (ip.is_global or ip.is_loopback or ip.is_link_local)
    ]
    if not usable:
        raise SharingError("no_network")
    return str(min(usable, key=lambda one: (one[0], not str(one[1]).startswith("192.168."), one[1]))[1])


@lru_cache(maxsize=1)
def _qr_png(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make(url, micro=False).save(picture, kind="png", scale=12, border=4)
    return picture.getvalue()


class SharedTable:
    def __init__(
        self,
        repository: Repository,
        changes: Changes,
        welcome: Callable[[ft.Page, Uploads], Awaitable[object]],
        on_link: Callable[[str], None],
        address: str | None,
        port: int | None,
    ) -> None:
        """`welcome` runs a guest's session."""
        self._repository = repository
        self._changes = changes
        self._welcome = welcome
        self._address = address
        self._port = port
        self._on_link = on_link
        self._link = TableLink()
        self._server: Server | None = None
        self._authority = ""

    @property
    def game(self) -> str:
        return self._link.game

    @property
    def first_game(self) -> str:
        return self._link.first_game or self._link.game

    @property
    def url(self) -> str:
        is_open = self._server and not self._server.app.is_stopped
        return f"http://{self._authority}{self._prefix}" if is_open else ""

    @property
    def guests(self) -> int:
        return len(self._server.app.visitors.present) if self._server else 0

    def qr_png(self) -> bytes:
        return _qr_png(self.url)

    async def share(self, game_id: str) -> None:
        link = await self._repository.read(TableLink)
        if not link.secret or link.game not in (game_id, ""):
            link = replace(link, secret=secrets.token_urlsafe(16))
        if link.game != game_id:
            link = replace(link, game=game_id, first_game="")
        if self.url:
            await self._use(link)
            return
        # The computer may be on another network by now.
        await self.close()
        # A wildcard would listen on public addresses too, and cannot go into a link.
        address = local_address() if self._address in (None, "", "0.0.0.0", "::") else str(self._address)
        listener = listen(address, self._port, link.port or USUAL_PORT)
        try:
            await self._use(replace(link, port=listener.getsockname()[1]))
        except Exception:
            listener.close()
            raise
        self._authority = authority(address, self._link.port)
        app = WebApp(
            self._welcome,
            {self._authority},
            self._prefix,
            seats=MOST_GUESTS,
            patience=PATIENCE_SECONDS,
            on_visitors_changed=self._changes.announce,
        )
        self._server = Server(app, listener, largest_message=LARGEST_MESSAGE)
        self._on_link(self.url)

    @property
    def _prefix(self) -> str:
        return f"/t/{self._link.secret}/"

    async def _use(self, link: TableLink) -> None:
        self._link = await self._repository.update(TableLink, lambda _: link)
        if self._server and self._server.app.prefix != self._prefix:
            self._server.app.move_to(self._prefix)
            self._on_link(self.url)
        self._changes.announce()

    async def follow(self, game_id: str, *, keeps_seats: bool = False) -> None:
        first_game = self.first_game if keeps_seats else ""
        await self._use(replace(self._link, game=game_id, first_game=first_game))

    async def new_link(self) -> None:
        await self._use(replace(self._link, secret=secrets.token_urlsafe(16)))

    async def stop(self) -> None:
        """The port stays open, to tell the phones that are asleep now when they wake."""
        if self._server:
            self._server.app.stop()
            self._changes.announce()

    async def close(self) -> None:
        await self.stop()
        if server := self._server:
            self._server = None
            await server.stop()
