"""The most that the product takes on. All are far above classroom use."""

FILE_BYTES = 20_000_000
TEXT_BYTES = 500_000
NESTING = 12
NAME_LENGTH = 20
TITLE_LENGTH = 60
NOTES, NOTE_LENGTH = 6, 200
MESSAGE_LENGTH = 600
SCENARIO_ASKS = 2_000
GAMES = 1_000_000
SEED = 999_999_999
CARD_TEXT = 120
DECK_CARDS = 1_000
SET_SIZE = 6
SUM = 100
GAP = 20  # mm between cards
GROUPS = 30
PRINTED_CARDS = 3_000
FEWEST_SETS = 4
LIST_ROWS = DECK_CARDS + 300  # at which reading stops: the most cards, with room for headings
TABLE_COLUMNS = 40
WORKBOOK_BYTES = 10_000_000  # unpacked, less its pictures
WORKBOOK_PICTURE_BYTES = 2 * FILE_BYTES  # unpacked
PICTURE_PIXELS = 60_000_000
SVG_ELEMENTS = 5_000
SVG_BYTES = 500_000
FAULTS = 100  # reported for one file
