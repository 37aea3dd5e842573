"""Files on their way in and out: backups, spreadsheets and PDFs."""
