"""The entry point for Flet's packagers: the offline site and the Android app. Desktops run `biriba`."""

import sys

import flet as ft

if sys.platform == "emscripten":
    from app.phone import site_session

    ft.run(site_session)
else:
    from app.resources import ASSETS
    from app.state.host import Host
    from app.state.shell import Shell
    from app.storage.backends.disk import DiskBackend, default_data_dir
    from app.storage.repository import Repository
    from app.ui.root import run_session

    async def session(page: ft.Page) -> None:
        await run_session(page, Host(Repository(DiskBackend(default_data_dir())), Shell()))

    ft.run(session, assets_dir=str(ASSETS))
