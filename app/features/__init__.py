"""A folder for each feature."""

# A feature imports only those before it. `pyproject.toml` has the same list, for import-linter.
FEATURES = (
    "game",
    "settings",
    "game_list",
    "people",
    "house_rules",
    "setup",
    "transfer",
    "history",
    "round",
    "adjustments",
    "photo",
    "sharing",
    "learn",
    "scoreboard",
    "counting",
    "home",
    "tournament",
)
