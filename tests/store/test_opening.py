"""Making, migrating and refusing a database."""

import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from omaha8.errors import Omaha8Error
from omaha8.store import Entry, Unavailable, copies, engines, schema
from omaha8.store.database import migrated
from omaha8.store.files import private_file
from omaha8.store.migrations import FOLDER, REVISIONS, VERSION_TABLE
from omaha8.store.store import Store

pytestmark = pytest.mark.anyio


async def refusal(place):
    with pytest.raises(Omaha8Error) as caught:
        async with Store.open(place):
            pass
    return caught.value


def test_the_migrations_build_the_schema_that_the_code_uses(place):
    with migrated(engines.locate(place)) as engine, engine.connect() as db:
        context = MigrationContext.configure(db, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_the_scripts_are_named_by_their_revisions():
    newest_first = [script.revision for script in ScriptDirectory(FOLDER).walk_revisions()]
    assert newest_first[::-1] == REVISIONS


async def test_newer_data_is_refused_untouched(place):
    url = engines.locate(place)
    with migrated(url) as engine, engine.begin() as db:
        db.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    file = engines.file_of(url)
    before = file and file.read_bytes()
    assert (await refusal(place)).code == "newer_data"
    assert before == (file and file.read_bytes())


async def test_a_migration_that_fails_leaves_nothing_behind(tmp_path):
    with closing(sqlite3.connect(tmp_path / engines.FILE_NAME)) as db:
        db.execute("CREATE TABLE devices (of_someone_else)")
        assert (await refusal(tmp_path)).code == "bad_database"
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("devices",)]


async def test_commits_are_durable_and_only_the_owner_can_read_them(tmp_path):
    folder = tmp_path / "50% of a #room? 牌"
    async with Store.open(folder) as store:
        await store.create("t", Entry(b""))
        pragma = await store.database.write(
            lambda db: db.exec_driver_sql("PRAGMA synchronous").scalar()
        )
        assert pragma == 2  # FULL
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes["room.sqlite3"] == modes["room.sqlite3-wal"] == 0o600
    assert set(modes.values()) == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


async def test_a_second_server_is_refused_by_any_name_for_the_file(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "room")
    async with Store.open(tmp_path / "room"):
        for place in (
            tmp_path / "room",
            tmp_path / "link",
            f"sqlite:///{tmp_path}/room/room.sqlite3",
        ):
            assert (await refusal(place)).code == "database_in_use"
    async with Store.open(tmp_path / "link") as store:
        assert await store.lobby(1) == []


@pytest.mark.parametrize(
    "url",
    [
        "",
        "nonsense",
        "mysql://u@127.0.0.1/x",
        "sqlite://",
        "postgresql://h:x/y",
    ],
)
async def test_other_urls_are_refused(url):
    assert "postgresql://USER" in str(await refusal(url))


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / engines.FILE_NAME
    file.write_text("my shopping list\n" * 100)
    assert "not a database" in str(await refusal(tmp_path))
    assert "Cannot keep the room" in str(await refusal(file))
    assert file.read_text() == "my shopping list\n" * 100


async def test_a_failure_to_connect_does_not_show_the_password(postgres):
    message = str(await refusal(f"postgresql://omaha8:sesame@127.0.0.1:{postgres.port}/missing"))
    assert "does not exist" in message
    assert "sesame" not in message


async def test_a_full_disk_fails_a_write_and_then_lets_it_through(tmp_path):
    async with Store.open(tmp_path) as store:

        def allow(pages):
            pragma = f"PRAGMA max_page_count = {pages}"
            return store.database.write(lambda db: db.exec_driver_sql(pragma).scalar())

        await store.create("t", Entry(b"first"))
        journal, big = await store.claim("t"), Entry(b"AsKd" * 10_000)
        await allow(1)
        with pytest.raises(Unavailable, match=r"^database or disk is full$"):
            await journal.append(big)
        await allow(10_000)
        assert await journal.reload() == [b"first"]
        await journal.append(big)
        assert await store.log("t") == [b"first", big.data]


async def test_a_database_in_an_unknown_home_is_refused():
    assert "Cannot find ~no-such-user" in str(await refusal("sqlite:///~no-such-user/x"))


async def test_a_database_in_sql_ascii_serves_as_well(postgres):
    async with Store.open(postgres.new_database_in("SQL_ASCII")) as store:
        await store.create("t", Entry("牌".encode()))
        assert await store.holders("t") == {"t": None}
        assert (await store.claim("t")).entries == ["牌".encode()]


async def test_an_emptied_file_is_warned_of_and_its_last_writes_are_kept(tmp_path, caplog):
    with private_file(tmp_path / "new/room.sqlite3"):
        pass  # a first start that was cut short
    async with Store.open(tmp_path / "new"):
        assert not caplog.text
    (tmp_path / "room.sqlite3").touch()
    (tmp_path / "room.sqlite3-wal").write_bytes(b"the last hands")
    async with Store.open(tmp_path):
        assert "room.sqlite3 is empty" in caplog.text
    (kept,) = tmp_path.glob("room.sqlite3-wal.*")
    assert kept.read_bytes() == b"the last hands"
    assert str(kept) in caplog.text


@pytest.mark.parametrize("name", ["room", "room/room.sqlite3", "room/room.sqlite3-wal"])
@pytest.mark.parametrize("is_backup", [False, True])
async def test_nothing_is_committed_to_a_file_that_is_gone(tmp_path, name, is_backup):
    if is_backup:
        async with Store.open(tmp_path / "first"):
            copies.backup(tmp_path / "first", tmp_path / "room/room.sqlite3")
    async with Store.open(tmp_path / "room") as store:
        await store.create("t", Entry(b"first"))
        journal = await store.claim("t")
        (tmp_path / name).rename(tmp_path / "elsewhere")
        for use in (journal.append(Entry(b"lost")), store.holders()):
            with pytest.raises(Unavailable, match="removed or replaced"):
                await use
        (tmp_path / "elsewhere").rename(tmp_path / name)
        await journal.append(Entry(b"kept"))
        assert await store.log("t") == [b"first", b"kept"]
