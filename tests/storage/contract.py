"""What every back end must do. It also runs in the browser's Python, so it imports no pytest.

Each case takes a rig: `backend` (fresh and empty), `reopen()` (a new back end over the same files),
`damage(name, data, both=False)`, `fail_writes(on)` and `set_aside_count()`.
"""

import json
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import msgspec

from app.documents.migrations import FORMAT
from app.files.backup.export import make_backup
from app.files.backup.game_file import open_game_file
from app.files.backup.journal import Journal
from app.files.backup.merge import check_file, import_file
from app.model.dates import timestamp
from app.model.entry import Entry, SideEntry
from app.model.game import GameDocument
from app.model.record import ConflictError, Status
from app.model.settings import BinDays, Settings
from app.storage.backends.backend import StorageError
from app.storage.backends.memory import MemoryBackend
from app.storage.collection import file_of
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError, NewerFormatError
from app.versions.game import questions
from app.versions.record import restored
from scoring import PRESETS, Game, Round, Side, Tally
from scoring.people import Person

CASES = []
SIDES = (Side("Εμείς", ("Γιώργος", "Ελένη")), Side("Εσείς", ("Νίκος", "Μαρία")))
NEW_GAME = GameDocument(game=Game(rules=PRESETS["classic"], target=3005, sides=SIDES))


def case(function):
    CASES.append(function)
    return function


@contextmanager
def raises(kind):
    caught = []
    try:
        yield caught
    except kind as error:
        caught.append(error)
    assert caught, f"no {kind.__name__}"


def with_round(record, points):
    return record.with_game(
        rounds=(*record.game.rounds, Round(tallies=(Tally(total=points), Tally(total=0))))
    )


def with_typed(record, side, text):
    sides = list(record.entry.sides)
    sides[side] = SideEntry(method="total", total_sum=text)
    return replace(record, entry=Entry(tuple(sides)))


def points_of(record):
    return [round.tallies[0].total for round in record.game.rounds]


async def play(repository, *points):
    record = await repository.create(NEW_GAME)
    for one in points:
        record = await repository.commit(record, with_round(record, one))
    return record


async def delete(repository, record, days_ago=0):
    """As if the app had been opened on each day since."""
    when = timestamp(datetime.now(UTC) - timedelta(days=days_ago))
    days = {f"{file_of(record.id)} {when}": days_ago}
    await repository.update(BinDays, lambda seen: BinDays(timestamp()[:10], seen.days | days))
    return await repository.commit(record, replace(record, status=Status(deleted=when)))


async def merge_in(repository, data, **options):
    file = await check_file(open_game_file(data))
    return dict((await import_file(Journal(repository), file, **options)).counts)


async def backup_of(repository):
    return (await make_backup(repository)).files[0]


async def restarted(rig):
    return Repository(await rig.reopen())


@case
async def a_file_keeps_its_last_two_copies(rig):
    async with rig.backend.open("games/a") as file:
        assert list(file.copies()) == []
        file.write(b"the first and longest")
        assert list(file.copies()) == [b"the first and longest"] * 2
        file.write(b"second")
        file.write(b"3")
    async with (await rig.reopen()).open("games/a") as file:
        assert list(file.copies()) == [b"3", b"second"]
        await file.remove()
        assert list(file.copies()) == []


@case
async def every_write_changes_its_own_stamp(rig):
    assert await rig.backend.stamps("games") == {}
    async with rig.backend.open("games/only-looked-at") as file:
        assert list(file.copies()) == []
    seen = []
    for name in "abaaa":
        async with rig.backend.open(f"games/{name}") as file:
            file.write(b"the same")
        seen.append(await rig.backend.stamps("games"))
    assert set(seen[-1]) == {"a", "b"}
    assert len({stamps["a"] for stamps in seen[1:]}) == 4
    assert len({stamps["b"] for stamps in seen[1:]}) == 1


@case
async def a_game_and_its_half_entered_round_survive_a_restart(rig):
    repository = Repository(rig.backend)
    record = await play(repository, 100, -45)
    record = await repository.commit(record, with_typed(record, 1, "45+9"))
    repository = await restarted(rig)
    assert await repository.load(record.id) == record
    assert await repository.load("no such game") is None


@case
async def settings_survive_a_restart_and_damage_gives_the_defaults(rig):
    await Repository(rig.backend).update(Settings, lambda old: msgspec.structs.replace(old, language="el"))
    assert (await (await restarted(rig)).read(Settings)).language == "el"
    await rig.damage("settings", b"{broken", both=True)
    repository = await restarted(rig)
    assert await repository.read(Settings) == Settings()
    await repository.update(Settings, lambda old: msgspec.structs.replace(old, target=505))
    assert (await repository.read(Settings)).target == 505


@case
async def the_history_follows_changes_made_since_it_was_indexed(rig):
    repository = Repository(rig.backend)
    record = await play(repository, 100)
    assert (await repository.history()).games[0].sides[0].total == 100
    await repository.commit(record, with_round(record, 50))
    assert (await (await restarted(rig)).history()).games[0].sides[0].total == 150
    await rig.damage("index", b"\xff junk", both=True)
    assert (await (await restarted(rig)).history()).games[0].sides[0].total == 150


@case
async def a_second_save_of_the_same_round_is_refused(rig):
    first, second = Repository(rig.backend), Repository(rig.backend)
    record = await play(first)
    await first.commit(record, with_round(record, 100))
    with raises(ConflictError):
        await second.commit(record, with_round(record, 100))
    assert points_of(await second.load(record.id)) == [100]


@case
async def two_windows_enter_one_side_each(rig):
    first, second = Repository(rig.backend), Repository(rig.backend)
    record = await play(first)
    await first.commit(record, with_typed(record, 0, "10"))
    both = await second.commit(record, with_typed(record, 1, "20"))
    assert [side.total_sum for side in both.entry.sides] == ["10", "20"]
    with raises(ConflictError):
        await second.commit(record, with_typed(record, 0, "30"))


@case
async def a_full_disk_changes_nothing_and_the_save_can_be_retried(rig):
    repository = Repository(rig.backend)
    record = await play(repository, 100)
    rig.fail_writes(True)
    for attempt in (lambda: repository.commit(record, with_round(record, 50)), lambda: play(repository)) * 2:
        with raises(StorageError) as caught:
            await attempt()
        assert caught[0].cause == "full"
    assert points_of(await repository.load(record.id)) == [100]
    history = await repository.history()
    assert (len(history.games), history.damaged) == (1, 0)
    rig.fail_writes(False)
    await repository.commit(record, with_round(record, 50))
    assert points_of(await (await restarted(rig)).load(record.id)) == [100, 50]


async def _falls_back(rig, data):
    record = await play(Repository(rig.backend), 100, 50)
    await rig.damage(f"games/{record.id}", data)
    loaded = await (await restarted(rig)).load(record.id)
    assert (points_of(loaded), loaded.status.recovered) == ([100], True)
    # The notice waits until somebody has seen it.
    assert (await (await restarted(rig)).history()).recovered == 1
    assert await rig.set_aside_count() == 1


@case
async def a_damaged_game_falls_back_and_is_set_aside(rig):
    await _falls_back(rig, b'{"game": {"1": {"form')


@case
async def a_zero_byte_game_falls_back_and_is_set_aside(rig):
    await _falls_back(rig, b"")


@case
async def a_damaged_game_opens_on_a_full_disk_and_still_says_so_later(rig):
    record = await play(Repository(rig.backend), 100, 50)
    await rig.damage(f"games/{record.id}", b"junk")
    repository = await restarted(rig)
    rig.fail_writes(True)
    assert points_of(await repository.load(record.id)) == [100]
    rig.fail_writes(False)
    loaded = await (await restarted(rig)).load(record.id)
    assert (points_of(loaded), loaded.status.recovered) == ([100], True)


@case
async def a_game_with_no_good_copy_spares_the_others_and_a_backup_restores_it(rig):
    repository = Repository(rig.backend)
    lost, other = await play(repository, 100), await play(repository, 200)
    backup = await backup_of(repository)
    await rig.damage(f"games/{lost.id}", b"junk", both=True)
    repository = await restarted(rig)
    with raises(DamagedError):
        await repository.load(lost.id)
    history = await repository.history()
    assert ([game.id for game in history.games], history.damaged) == ([other.id], 1)
    assert [name for name, _ in (await make_backup(repository)).left_out] == [f"games/{lost.id}.json"]
    assert await merge_in(repository, backup) == {"added": 1, "unchanged": 1}
    assert points_of(await repository.load(lost.id)) == [100]
    assert await rig.set_aside_count() == 2


@case
async def a_game_of_a_newer_format_is_left_alone(rig):
    record = await play(Repository(rig.backend), 100)
    async with rig.backend.open(f"games/{record.id}") as file:
        tables = json.loads(next(file.copies()))
        tables["game"]["1"] |= {"format": FORMAT + 1, "a_new_field": True}
        file.write(newer := json.dumps(tables).encode())
    backend = await rig.reopen()
    repository = Repository(backend)
    with raises(NewerFormatError):
        await repository.commit(record, with_round(record, 50))
    assert (await repository.history()).newer == 1
    async with backend.open(f"games/{record.id}") as file:
        assert next(file.copies()) == newer
    assert await rig.set_aside_count() == 0


@case
async def a_deleted_game_can_be_restored_for_thirty_days(rig):
    repository = Repository(rig.backend)
    recent = await delete(repository, await play(repository, 100), days_ago=29)
    old = await delete(repository, await play(repository, 200), days_ago=31)
    repository = await restarted(rig)
    history = await repository.history()
    assert (history.games, [game.id for game, _ in history.deleted]) == ((), [recent.id])
    assert await repository.load(old.id) is None
    async with repository.backend.open(f"games/{old.id}") as file:
        assert not any(b"sides" in copy for copy in file.copies())
    assert (await make_backup(repository)).games == 0
    await repository.change_record(recent.id, restored)
    assert [game.sides[0].total for game in (await repository.history()).games] == [100]


@case
async def export_import_export_gives_the_same_bytes(rig):
    repository = Repository(rig.backend)
    records = [await play(repository, *points) for points in ((), (100,), (3005, -5))]
    backup = await backup_of(repository)
    for record in records:
        await repository.games.change(record.id, lambda _: None)
    assert (await repository.history()).games == ()
    assert await merge_in(repository, backup) == {"added": 3}
    assert await merge_in(repository, backup) == {"unchanged": 3}
    assert await backup_of(await restarted(rig)) == backup


@case
async def a_game_that_two_phones_changed_is_one_game_with_both_versions(rig):
    repository, other = Repository(rig.backend), Repository(MemoryBackend())
    record = await play(repository, 100)
    await merge_in(other, await backup_of(repository))
    there = await other.load(record.id)
    await other.commit(there, with_round(there, 70))
    record = await repository.commit(record, with_round(record, 50))
    await repository.commit(record, with_round(record, 5))
    assert await merge_in(repository, await backup_of(other)) == {"kept_both": 1}
    assert await merge_in(repository, await backup_of(other)) == {"unchanged": 1}
    repository = await restarted(rig)
    assert [game.sides[0].total for game in (await repository.history()).games] == [155]
    (question,) = questions((await repository.load(record.id)).document)
    assert (points_of(question.other), points_of(question.both)) == ([100, 70, 5], [100, 50, 70, 5])


@case
async def a_deletion_outlasts_the_bin_and_an_old_backup_undoes_it_only_when_asked(rig):
    repository = Repository(rig.backend)
    record = await play(repository, 100)
    backup = await backup_of(repository)
    await delete(repository, record, days_ago=31)
    assert (await repository.history()).deleted == ()
    repository = await restarted(rig)
    assert await merge_in(repository, backup) == {"stays_deleted": 1}
    assert await merge_in(repository, backup, restoring=True) == {"restored": 1}
    assert points_of(await repository.load(record.id)) == [100]


@case
async def a_household_of_format_1_is_migrated_by_its_next_change_and_a_failed_one_loses_nothing(rig):
    old = {"format": 1, "rule_documents": [{"name": "Ours", "closing": 50}], "aliases": {"ann": "Anna"}}
    async with rig.backend.open("household") as file:
        file.write(json.dumps({"household": {"1": old}}).encode())
    for fails in (True, False):
        repository = await restarted(rig)
        rig.fail_writes(fails)
        with suppress(StorageError):
            await repository.household.update(lambda now: now.with_people({"bea": Person("Beata")}))
        rig.fail_writes(False)
        household = await (await restarted(rig)).household.read()
        assert [(name, rules.closing) for name, rules in household.house_rules.values()] == [("Ours", 50)]
        assert [one.name for one in household.people.values()] == (["Anna"] if fails else ["Anna", "Beata"])


@case
async def many_new_files_are_stored_at_once_and_none_is_replaced(rig):
    async with rig.backend.open("games/old") as file:
        file.write(b"kept")
    stamps = await rig.backend.create({"games/old": b"lost", "games/new": b"first"})
    backend = await rig.reopen()
    assert stamps == {"games/new": (await backend.stamps("games"))["new"]}
    for name, data in (("games/old", b"kept"), ("games/new", b"first")):
        async with backend.open(name) as file:
            assert list(file.copies()) == [data, data]
