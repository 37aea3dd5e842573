"""The entry point for Flet's packagers: the offline site and the Android app. Desktops run `biriba`."""

import sys

import flet as ft

from app.window import run_session

if sys.platform == "emscripten":
    from app.platform.site import run_on_site

    async def session(page: ft.Page) -> None:
        await run_on_site(page, run_session)

    ft.run(session)
else:
    from app.platform.native_reader import native_reader
    from app.resources import ASSETS
    from app.session.host import Host
    from app.session.shell import Shell
    from app.storage.backends.disk import DiskBackend, default_data_dir
    from app.storage.repository import Repository

    async def session(page: ft.Page) -> None:
        await run_session(page, Host(Repository(DiskBackend(default_data_dir())), Shell(native_reader())))

    ft.run(session, assets_dir=str(ASSETS))
