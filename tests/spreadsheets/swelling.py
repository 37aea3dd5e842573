"""Files that take far more to open than their size suggests, and workbooks as large as users bring."""

import io
import zipfile
from collections.abc import Callable

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
DATE_STYLE = '<xf numFmtId="0"/><xf numFmtId="14"/>'
STRINGS = "".join(f"<si><t>{text}</t></si>" for text in ("Date", "Ann", "Zoe"))
HEADER = "<row>" + "".join(f'<c t="s"><v>{at}</v></c>' for at in range(3)) + "</row>"
CELLS = '<c s="1"><v>45493</v></c><c><v>3050</v></c><c><v>1200</v></c>'
GAME = f"<row>{CELLS}</row>"
CSV = "Date,Ann,Zoe,Note\n20/7/2024,3050,1200,"


def xlsx(rows=GAME, *, after="", strings="", styles="", formats="", sheets=1, book="", other="", main=MAIN):
    """One game under a header, unless it is given other `rows`. All its `sheets` are the same part."""
    kinds = {"worksheet": "worksheets/sheet1.xml", "styles": "styles.xml", "sharedStrings": "strings.xml"}
    links = (
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{to}"/>' for kind, to in kinds.items()
    )
    listed = "".join(f'<sheet name="S{at}" sheetId="{at + 1}" r:id="worksheet"/>' for at in range(sheets))
    types = (
        f'<Override PartName="/xl/{path}" ContentType="application/vnd.openxmlformats-officedocument.'
        f'spreadsheetml.{kind}+xml"/>'
        for kind, path in {**kinds, "sheet.main": "workbook.xml"}.items()
    )
    parts = {
        "[Content_Types].xml": f"<Types>{''.join(types)}</Types>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(links)}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{RELATIONS}">{book}<sheets>{listed}</sheets>'
        "</workbook>",
        "xl/styles.xml": f'<styleSheet xmlns="{main}"><numFmts>{formats}</numFmts>'
        f"<cellXfs>{DATE_STYLE}{styles}</cellXfs></styleSheet>",
        "xl/strings.xml": f'<sst xmlns="{main}">{STRINGS}{strings}</sst>',
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{main}"><sheetData>{HEADER}{rows}</sheetData>{after}'
        "</worksheet>",
        "xl/calcChain.xml": f"<calcChain>{other}</calcChain>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def bloated_workbook(rows):
    """With 12 formatted columns beside the games, and about as many styles as Excel allows."""
    blank = "".join(f'<c r="{column}%(row)d" s="2"/>' for column in "DEFGHIJKLMNO")
    row = (
        '<row r="%(row)d" spans="1:15"><c r="A%(row)d" s="1"><v>%(day)d</v></c>'
        '<c r="B%(row)d"><v>%(won)d</v></c>'
        f'<c r="C%(row)d"><f>1000+200</f><v>1200</v></c>{blank}</row>'
    )
    style = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0" applyFont="1"><alignment wrapText="1"/></xf>'
    games = (row % {"row": at + 2, "day": 36000 + at // 5, "won": 3005 + 5 * (at % 5)} for at in range(rows))
    return xlsx("".join(games), styles=style * 64_000)


def _numbered(pattern, count):
    return "".join(pattern % number for number in range(count))


_WIDE_ROW = "<row>" + '<c t="s"><v>3</v></c>' * 100 + "</row>"

# Each with the reason for which it is refused, or None if its one game is read.
SWELLING: dict[str, tuple[Callable[[], bytes], str | None]] = {
    "empty cells": (lambda: xlsx(f"{GAME}<row>{'<c/>' * 4_900_000}</row>"), "bloated"),
    "fewer empty cells": (lambda: xlsx(f"{GAME}<row>{'<c/>' * 1_990_000}</row>"), None),
    "styles": (lambda: xlsx(styles="<xf/>" * 1_500_000), None),
    "number formats": (
        lambda: xlsx(formats=_numbered('<numFmt numFmtId="9%d9" formatCode="0"/>', 10**6)),
        None,
    ),
    "shared strings": (lambda: xlsx(strings="<si/>" * 1_900_000), None),
    "one string of many runs": (lambda: xlsx(strings=f"<si>{'<r><t>ab</t></r>' * 900_000}</si>"), None),
    "one endless string": (lambda: xlsx(strings=f"<si><t>😀{'a' * 60_000_000}</t></si>"), None),
    "one long string in every cell": (
        lambda: xlsx(_WIDE_ROW * 9_000, strings=f"<si><t>{'ά' * 32_000}</t></si>"),
        "too_many_letters",
    ),
    "merged cells": (
        lambda: xlsx(after="<mergeCells>" + '<mergeCell ref="D1:XFD1048576"/>' * 10**6 + "</mergeCells>"),
        None,
    ),
    "defined names": (lambda: xlsx(book='<definedName name="a">A1</definedName>' * 10**6), None),
    "a part that is not needed": (lambda: xlsx(other="<c/>" * 20_000_000), None),
    "many sheets": (lambda: xlsx(sheets=200_000), "too_many_worksheets"),
    "one part as every sheet": (lambda: xlsx(GAME + "<row/>" * 900_000, sheets=100), "bloated"),
    "a huge row number": (lambda: xlsx(f'<row r="4000000000">{CELLS}</row>'), None),
    "empty cells far to the right": (lambda: xlsx(GAME + '<row><c r="XFD1"/></row>' * 900_000), None),
    "cells with gaps": (lambda: xlsx('<row><c r="CV1"><v>1</v></c></row>' * 600_000), "too_many_cells"),
    "many rows": (lambda: xlsx("<row><c><v>1</v></c></row>" * 600_000), "too_many_rows"),
    "deep nesting": (lambda: xlsx(after="<a>" * 1_900_000 + "</a>" * 1_900_000), None),
    "one tag of many attributes": (
        lambda: xlsx(after="<a " + _numbered('a%d="" ', 4_000_000) + "/>"),
        "damaged",
    ),
    "a long namespace in many names": (
        lambda: xlsx(after=f'<a xmlns:n="{"n" * 400_000}" ' + _numbered('n:a%d="" ', 40_000) + "/>"),
        "damaged",
    ),
    "many names": (lambda: xlsx(after=_numbered("<a%d/>", 1_900_000)), "damaged"),
    "columns": (lambda: b"12," * 16_000_000, "row_too_long"),
    "columns over quoted line breaks": (lambda: (b'"\n",' + b"12," * 14) * 10**6, "row_too_long"),
    "empty columns": (lambda: f"{CSV}\n".encode() + (b"," * 16_383 + b"\n") * 3_000, None),
    "blank cells": (lambda: f"{CSV}\n".encode() + (b"\t," * 24 + b"\n") * 10**6, "too_many_cells"),
    "blank lines": (lambda: b"\xe1" + b"\n" * 48_000_000, "too_many_rows"),
    "short rows": (lambda: (b"12," * 15 + b"\n") * 10**6, "too_many_rows"),
    "one endless quoted cell": (lambda: f'{CSV}"😀'.encode() + b"a" * 48_000_000, "row_too_long"),
    "a quote that is never closed": (
        lambda: f'{CSV}"'.encode() + (b"a" * 47 + b"\n") * 10**6,
        "too_many_rows",
    ),
    "a long note": (lambda: CSV.encode() + b"1 " * 400_000, None),
}
