"""Serves the app: to this computer, in a window or a browser, and to the phones at the table."""
