"""Runs in Pyodide as the main.py of a site, and gives test_libraries.py `useLibrary` in the worker."""

import base64
import io
import json
import sys
import time

import flet as ft
import js
from pyodide.ffi import create_proxy

from app.platform.site import SiteShell
from app.session.shell import LibraryError


async def write(shell, text):
    from app.files.pdf.writing import write_pdf
    from app.words.listing import Listing, Row

    listing = Listing(text, (), ("Γύρος", "Εμείς"), (Row(("1", "−380"), ("", "♠♥♦♣")),), ())
    return base64.b64encode(write_pdf([listing], await shell.pdf_fonts(), "el")).decode()


async def read(shell, file):
    import openpyxl

    assert openpyxl.DEFUSEDXML
    books = [
        openpyxl.load_workbook(io.BytesIO(base64.b64decode(file)), read_only=read_only)
        for read_only in (True, False)
    ]
    streamed, whole = ([str(value) for row in book.active.values for value in row] for book in books)
    assert streamed == whole
    return whole


def main(page):
    shell = SiteShell(None)

    async def use(name, given):
        started = time.perf_counter()
        try:
            await shell.load_library(name)
        except LibraryError:
            return json.dumps({"result": "refused"})
        loaded = time.perf_counter()
        result = await {"pdf": write, "xlsx": read}[name](shell, given)
        return json.dumps({"result": result, "seconds": (loaded - started, time.perf_counter() - loaded)})

    js.useLibrary = create_proxy(use)
    js.importedLibraries = create_proxy(
        lambda: " ".join({"chardet", "openpyxl", "reportlab"} & sys.modules.keys())
    )
    shell.ready()


ft.run(main)
