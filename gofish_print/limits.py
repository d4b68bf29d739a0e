"""The most that the product takes on. All are far above classroom use."""

FILE_BYTES = 20_000_000
TEXT_BYTES = 500_000
NESTING = 12
NAME_LENGTH = 20
TITLE_LENGTH = 60
SCENARIO_ASKS = 2_000
GAMES = 1_000_000
SEED = 999_999_999
