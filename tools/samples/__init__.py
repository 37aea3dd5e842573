"""Made-up games, spreadsheets and tournaments."""
