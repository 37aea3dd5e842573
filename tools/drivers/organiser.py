"""What a tournament's organiser does, in a browser."""

from collections.abc import Sequence

from playwright.sync_api import expect

from tools.drivers.phone import Phone


def create(phone: Phone, name: str, pairs: Sequence[str]) -> None:
    """From the home screen to the form, filled in."""
    phone.from_menu(phone.t("Tournaments"), then=phone.t("Playing in one?"))
    fill_in(phone, name, pairs)


def fill_in(phone: Phone, name: str, pairs: Sequence[str]) -> None:
    """From the list of tournaments."""
    t = phone.t
    phone.tap(t("New tournament"), then=t("Create the tournament"))
    phone.fill(t("Name"), name)
    phone.fill(t("Pairs, one a line"), "\n".join(pairs))
    phone.see(t.plural("{count} pair", "{count} pairs", len(pairs)))


def type_scores(phone: Phone, *scores: int) -> None:
    phone.see(phone.t("Victory points"))
    for at, score in enumerate(scores):
        box = phone.page.get_by_role("textbox").nth(at)
        phone.page.touchscreen.tap(*phone.reach(box))
        expect(box).to_be_focused()
        phone.pause()
        box.fill(str(score))


def enter_result(phone: Phone, table: int, *scores: int) -> None:
    t = phone.t
    phone.tap(t("The result of table {number}", number=table))
    type_scores(phone, *scores)
    phone.tap(t("Save"), then=f"{t('Table {number}', number=table)}: {scores[0]} – {scores[1]}.")
