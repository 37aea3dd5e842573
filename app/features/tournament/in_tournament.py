"""The base of the open tournament's routes and forms."""

from app.session.routes import Route


class InTournament(Route, frozen=True):
    """A screen of the open tournament."""
