"""The limits of a spreadsheet. Past any of them the whole file is refused."""

from app.model import limits

GAMES = limits.GAMES
FILE_BYTES = 50 * 1024 * 1024
# Rows with something in them. Our own CSV has about 15 a game, and 14 columns.
ROWS = 400_000
# Up to each row's last filled one.
CELLS = 6_000_000
# Any other sheet has a row a game, so past this it is refused before its columns are worked out.
HOUSEHOLD_ROWS = 2 * GAMES
HOUSEHOLD_CELLS = 30 * GAMES
# Blank ones too: Excel may write out all of a worksheet's 1,048,576.
LINES = 1_100_000
COLUMNS = 100
# A longer cell is cut. Nothing that is imported is half as long.
CELL_LETTERS = 2 * limits.NOTES
# In all cells. An xlsx can show one text in every cell, at the cost of a few bytes each.
LETTERS = FILE_BYTES
# Of a text file's row, with its separators. Excel writes 16,384 columns at most.
ROW_LETTERS = 1_000_000

WORKSHEETS = 100
XLSX_PARTS = 2_000
# These two count the parts that are read, each as often as it is.
XLSX_UNPACKED_BYTES = 64 * 1024 * 1024
# A filled cell takes two, and an empty one or a style one.
XLSX_ELEMENTS = 2_000_000
