"""The game document, the TinyDB repository and its back ends."""
