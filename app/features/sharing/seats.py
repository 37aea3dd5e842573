"""What the guests see of each other's sides."""

from app.session.session import Session


def show_seat(session: Session) -> None:
    """A guest's side is stored in its own browser, so it tells the table each time that it joins."""
    if session.is_guest:
        session.host.seats.take(session.device_id, session.settings.seat_game, session.settings.seat)
        session.announce()


def is_taken_by_another(session: Session, side: int) -> bool:
    table = session.host.table
    return bool(table and session.host.seats.holders(table.first_game, side) - {session.device_id})
