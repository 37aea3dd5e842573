"""The limits of a spreadsheet. Past any of them the whole file is refused."""

from app.storage.format import limits

GAMES = limits.GAMES
FILE_BYTES = 50 * 1024 * 1024
# Rows with something in them. Our own CSV has about 15 a game.
ROWS = 400_000
# Any other sheet has a row a game, so past this it is refused before its columns are worked out.
HOUSEHOLD_ROWS = 2 * GAMES
# Blank ones too: Excel may write out all of a worksheet's 1,048,576.
LINES = 1_100_000
COLUMNS = 100

WORKSHEETS = 100
XLSX_PARTS = 2_000
XLSX_UNPACKED_BYTES = 64 * 1024 * 1024
# Any part but a worksheet, such as the shared strings or the styles, is held in memory whole.
XLSX_PART_BYTES = 8 * 1024 * 1024
XLSX_CELLS = 1_000_000
# Tags in all, whatever they are; a cell takes two or three.
XLSX_TAGS = 5_000_000
# Cells and the gaps between them, which take no room in the file but take time to pass.
XLSX_POSITIONS = 10_000_000
