"""Backups, spreadsheets and pictures, on their way in and out."""
