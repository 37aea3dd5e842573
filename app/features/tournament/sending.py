"""A tournament on its way out: as a picture, a PDF, a spreadsheet, or a file for another phone."""

from app.features.tournament import commands, routes
from app.features.tournament.listings import spreadsheet_rows, standings_listing, tables_listing
from app.features.tournament.open_tournament import OpenTournament
from app.files.backup.export import tournament_file
from app.files.spreadsheet.csv_file import as_text, csv_file
from app.session.commands import DONE, Notice, Outcome
from app.session.device import file_name
from app.session.session import Session
from app.session.shell import LibraryError


async def send(session: Session, open: OpenTournament, command: commands.Send) -> Outcome:
    t, name = session.t, file_name(command.kind, what="tournament")
    said = t("Saved as {name}.", name=name)
    match command.kind:
        case "png":
            data = await session.files.capture()
        case "csv":
            rows = spreadsheet_rows(t, open.tournament)
            data = csv_file(
                t, ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
            )
        case "json":
            data, said = (
                tournament_file(open.kept),
                t("On the other phone, tap Backup, then Import a file. It comes back the same way."),
            )
        case "pdf":
            try:
                data = await _pdf(session, open)
            except LibraryError:
                said = t("The first score sheet needs a connection. Connect, and try again.")
                return Outcome(notice=Notice(said, retry=command, is_error=True))
    is_sent = await (session.files.share if command.by_share_menu else session.files.save)(name, data)
    is_silent = command.by_share_menu and command.kind == "png"
    return Outcome(notice=Notice(said)) if is_sent and not is_silent else DONE


async def _pdf(session: Session, open: OpenTournament) -> bytes:
    """The list that is on screen, then the other."""
    t, shell, shown = session.t, session.host.shell, session.navigation.last(routes.ShareTournament)
    await shell.load_library("pdf")
    from app.files.pdf.writing import write_pdf

    round = shown.round if shown else len(open.tournament.rounds) - 1
    pages = [standings_listing(t, open.document), tables_listing(t, open.document, round)]
    return write_pdf(
        pages[::-1] if shown and shown.listing == "tables" else pages, await shell.pdf_fonts(), t.language
    )
