"""What the store promises on both databases."""

import asyncio
import threading

import pytest
from sqlalchemy import Engine, event

from omaha8.store import (
    Entry,
    LeaseLost,
    NoSuchTable,
    StoredHand,
    Unavailable,
    database,
    log,
)
from omaha8.store.journal import WRITES_BETWEEN_WAL_COPIES
from omaha8.store.plain_sql import ROWS_AT_ONCE
from omaha8.store.store import Store

pytestmark = pytest.mark.anyio


async def opened(store, table="t"):
    await store.create(table, Entry(b"first", is_checkpoint=True))
    return await store.claim(table)


async def test_a_log_outlives_its_server(place):
    async with Store.open(place) as store:
        journal = await opened(store)
        await journal.append(Entry(b"\x00\xff"))
        await journal.append(Entry(b"b"), Entry(b"c"))
        await store.release("t")
    async with Store.open(place) as store:
        journal = await store.claim("t")
        assert journal.entries == [b"first", b"\x00\xff", b"b", b"c"]
        await journal.append(Entry(b"d"))
        assert await store.log("t") == [*journal.entries, b"d"]


async def test_a_snapshot_starts_only_its_own_log_afresh(store):
    journal, other = await opened(store), await opened(store, "other")
    await journal.append(Entry(b"old"), Entry(b"snapshot", is_checkpoint=True), Entry(b"new"))
    assert await journal.reload() == [b"snapshot", b"new"]
    assert await other.reload() == [b"first"]


async def test_an_unknown_table(store):
    assert await store.holders("nowhere") == {}
    with pytest.raises(NoSuchTable):
        await store.log("nowhere")


async def test_tables_share_one_commit(store):
    journals = [await opened(store, f"t{number}") for number in range(20)]
    commits = []
    count = commits.append
    event.listen(Engine, "commit", count)
    await asyncio.gather(*(each.append(Entry(each.table.encode())) for each in journals))
    event.remove(Engine, "commit", count)
    assert len(commits) == 1
    for each in journals:
        assert await store.log(each.table) == [b"first", each.table.encode()]


async def test_an_old_epoch_writes_nothing_and_spoils_nothing(store):
    stale, neighbour = await opened(store), await opened(store, "neighbour")
    await store.claim("t")
    everything = Entry(b"late", is_checkpoint=True, hand=b"h", players=("ann",), listing=b"{}")
    refused, kept = await asyncio.gather(
        stale.append(everything), neighbour.append(Entry(b"fine")), return_exceptions=True
    )
    assert isinstance(refused, LeaseLost)
    assert kept is None
    assert await store.log("t") == [b"first"]
    assert await store.log("neighbour") == [b"first", b"fine"]
    assert await store.hands("ann") == await store.lobby(10) == []


async def test_a_failed_append_keeps_none_of_its_entries(store):
    journal = await opened(store)
    with pytest.raises(Unavailable):
        await journal.append(Entry(b"a", hand=b"h", players=("ann",)), Entry(None))
    assert await journal.reload() == [b"first"]
    assert await store.hands("ann") == []
    await journal.append(Entry(b"b"))
    assert await store.log("t") == [b"first", b"b"]


async def test_a_released_table_takes_no_more_writes(store):
    journal = await opened(store)
    await store.release("t")
    with pytest.raises(LeaseLost):
        await journal.append(Entry(b"late"))
    with pytest.raises(LeaseLost):
        await journal.reload()


async def test_hands_are_found_by_their_players_only(store):
    journal = await opened(store)
    for number in range(5):
        players = ("ann", "bob") if number % 2 else ("ann",)
        await journal.append(Entry(b"", True, b"%d" % number, players))
    await journal.append(Entry(b"", hand=b"bots only", players=()))
    newest = await store.hands("ann", limit=2)
    rest = await store.hands("ann", before=newest[-1].id)
    assert [hand.data for hand in newest + rest] == [b"4", b"3", b"2", b"1", b"0"]
    assert [hand.data for hand in await store.hands("bob")] == [b"3", b"1"]
    assert [len(await store.hands(name)) for name in ("ann", "bob", "eve")] == [5, 2, 0]
    assert await store.hand("ann", newest[0].id) == StoredHand(newest[0].id, "t", b"4")
    for hand_id in (newest[0].id, -(10**30), 10**30):
        assert await store.hand("bob", hand_id) is None


async def test_the_lobby_holds_the_latest_listing_of_each_table(store):
    await store.create("public", Entry(b"", listing=b"1"))
    journal = await opened(store)
    await journal.append(Entry(b"", listing=b"2"), Entry(b"", listing=b"3"), Entry(b""))
    assert sorted(await store.lobby(10)) == [b"1", b"3"]
    assert len(await store.lobby(1)) == 1
    await journal.append(Entry(b"", listing=b""))
    assert await store.lobby(10) == [b"1"]


async def test_a_transfer_code_works_once_and_only_while_it_is_the_latest(store):
    await store.offer_transfer("ann", "replaced", 60)
    await store.offer_transfer("ann", "code", 60)
    await store.offer_transfer("bob", "expired", -1)
    assert await store.accept_transfer("code", "phone") == "ann"
    for code in ("code", "replaced", "expired", "guess"):
        assert await store.accept_transfer(code, "tablet") is None
    assert await store.player_of("phone") == "ann"
    assert await store.player_of("tablet") is None


async def test_a_write_that_hangs_is_given_up_and_found_again(store, monkeypatch):
    journal, store_rows, disk = await opened(store), log._store, threading.Event()
    monkeypatch.setattr(log, "_store", lambda *args: disk.wait(30) and store_rows(*args))
    with monkeypatch.context() as impatient:
        impatient.setattr(database, "SECONDS_TO_ANSWER", 0.5)
        with pytest.raises(Unavailable, match="does not answer"):
            await journal.append(Entry(b"doubtful"))
        with pytest.raises(Unavailable, match="does not answer"):
            await journal.reload()
    disk.set()
    assert await journal.reload() == [b"first", b"doubtful"]


async def test_more_rows_than_one_statement_takes(store):
    journal = await opened(store)
    entries = [b"%d" % number for number in range(2 * ROWS_AT_ONCE + 1)]
    await journal.append(*map(Entry, entries))
    assert await store.log("t") == [b"first", *entries]


async def test_the_write_ahead_log_is_copied_into_the_file_between_commits(tmp_path):
    async with Store.open(tmp_path) as store:
        journal = await opened(store)
        for _ in range(WRITES_BETWEEN_WAL_COPIES):
            await journal.append(Entry(b"in the file"))
        await journal.append(Entry(b"only in the log"))
        file = (tmp_path / "room.sqlite3").read_bytes()
        assert file.count(b"in the file") >= WRITES_BETWEEN_WAL_COPIES
        assert b"only in the log" not in file
