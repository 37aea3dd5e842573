"""The web client and the servers for it: the one for this computer, and the one for the table."""
