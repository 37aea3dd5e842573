"""What the screen is saying about the last tap."""

from app.session.commands import Notice, Outcome, Refusal


class Messages:
    """Anyone may read them; only the dispatch calls `show`."""

    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.refusal: Refusal | None = None

    def show(self, outcome: Outcome) -> None:
        self.notice, self.refusal = outcome.notice, outcome.refusal
