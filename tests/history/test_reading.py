"""Files as people save them, archives, limits, and a fuzz of every reader."""

import io
import zipfile
from itertools import islice
from random import Random

import pytest

from omaha8.history import HistoryError, Stats, read, write
from omaha8.history.notation import hundredths
from omaha8.history.writing import SUFFIXES
from tests.history.dealt import mutated
from tests.history.samples import CASH_OUT, OHH, PHH, POKERNOW, RUN_TWICE, SIDE_POT, WALK
from tests.history.sent import zipped
from tests.history.sites import SITES

SAMPLES = {
    "pokerstars": SIDE_POT + RUN_TWICE + CASH_OUT,
    "pokernow": POKERNOW,
    "phh": PHH,
    "ohh": OHH,
    **SITES,
}
each_sample = pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)


def outcomes(data, **options):
    return [(replay.id, replay.status, replay.won) for replay in read(data, **options)]


@each_sample
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", " \n\n"])
def test_encodings_line_ends_and_a_title(text, encoding, end):
    text = text.replace("Ann", "安娜").replace("Pia", "安娜")
    expected = outcomes(text.encode())
    assert {status for _, status, _ in expected} == {"ok"}
    assert outcomes(text.replace("\n", end).encode(encoding)) == expected
    assert outcomes(f"My best hands\n\n{text}".replace("\n", end).encode(encoding)) == expected


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in ("Größe", "Zoé", "éa", "ÅÄÖ", "O’Neil", "£5", "a×b", "Bo²")]
    + [(name, "gb18030") for name in ("王", "张三", "王小明", "陳大文", "A龙哥", "Zoé", "龙哥")],
)
def test_a_name_that_comes_late_in_an_old_encoding(name, encoding):
    text = WALK + f"{'-' * 999}\n" * 150 + WALK.replace("Bo", name)
    assert outcomes(text.encode(encoding))[-1] == ("7", "ok", {name: 10})


def test_euros_in_windows_1252():
    assert outcomes(SIDE_POT.encode("cp1252")) == outcomes(SIDE_POT.encode())


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("1500", (150_000, False)),
        ("1,500", (150_000, False)),
        ("1.500", (150_000, False)),
        ("£1,234,567.5", (123_456_750, True)),
        ("1.234,50 €", (123_450, True)),
        ("1\u00a0234,05", (123_405, True)),
        ("$0.07", (7, True)),
    ],
)
def test_amounts(text, amount):
    assert hundredths(text) == amount


@pytest.mark.parametrize("text", ["0.125", "1,2,3", "1.000.00", "-1", "", "9" * 5000])
def test_what_is_no_amount(text):
    with pytest.raises(HistoryError):
        hundredths(text)


def test_files_joined_end_to_end():
    assert len(outcomes(SIDE_POT.rstrip().encode("utf-8-sig") * 3)) == 3
    assert [status for _, status, _ in outcomes(PHH.encode("utf-8-sig") * 3)] == ["ok"] * 3


def test_folders_archives_and_streams(tmp_path):
    packed = zipped({"b/x.dat": PHH, "a.txt": "hello", "__MACOSX/._x": "", "c.zip": zipped({})})
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "hands.zip").write_bytes(packed)
    (tmp_path / "one.csv").write_text(WALK)
    (tmp_path / ".DS_Store").write_text("")
    found = [(r.file.removeprefix(f"{tmp_path}/"), r.status, r.code) for r in read(tmp_path)]
    assert found == [
        ("one.csv", "ok", ""),
        ("deep/hands.zip/a.txt", "refused", "not_a_history"),
        ("deep/hands.zip/b/x.dat", "ok", ""),
        ("deep/hands.zip/c.zip", "refused", "bad_archive"),
    ]
    assert outcomes(io.BytesIO(packed)) == outcomes(packed)
    told = []
    list(read(tmp_path / "one.csv", progress=told.append))
    assert sum(told) == len(WALK)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "not_a_history"),
        (bytes(range(256)), "not_a_history"),
        (b"name,age\nAnn,3\n", "not_a_history"),
        (b"Unibet Hand #1: Omaha Pot Limit ($1/$2)\n", "other_site"),
        (b"x" * 5001, "too_large"),
        (io.BytesIO(b"x" * 5001), "too_large"),
        (zipped({"a": WALK, "b": " " * 5000}), "too_large"),
        (zipped({"a": WALK})[:-30], "bad_archive"),
        ("no such file", "cannot_open"),
    ],
    ids=range(9),
)
def test_a_source_is_refused_before_any_hand(source, code):
    with pytest.raises(HistoryError) as refusal:
        next(read(source, max_bytes=5000))
    assert refusal.value.code == code


def test_an_endless_hand_is_an_error_and_the_next_is_read():
    text = WALK.replace("Cy: folds", "chat\n" * 300_000) + WALK
    assert [status for _, status, _ in outcomes(text.encode())] == ["error", "ok"]


def test_hands_come_out_while_the_file_is_still_being_read():
    data, told = WALK.encode() * 5000, []
    assert len(list(islice(read(data, progress=told.append), 300))) == 300
    assert 0 < sum(told) < len(data) / 5


@pytest.mark.parametrize("filler", ["\n", " ", "1", '#1 "', "(", "[", "PokerStars Hand #1"])
@each_sample
def test_long_runs_of_anything_are_got_through(text, filler):
    """A pattern that backtracks would take hours here."""
    run = filler * (60_000 // len(filler))
    for place in (0, text.index("\n"), len(text) // 2):
        survives((text[:place] + run + text[place:]).encode())
    assert survives((text + "\n" * 60_000).encode())


@each_sample
def test_lines_that_nearly_match_are_got_through(text):
    lines = text.splitlines()
    for number, line in enumerate(lines):
        halves = line[: len(line) // 2], line[len(line) // 2 :]
        stutter = (halves[0] + halves[1] * 999)[:990]
        survives("\n".join([*lines[:number], stutter, *lines[number:]]).encode())
    assert survives(text.encode())


def survives(data):
    """Only our own errors come out, and what is read can be counted and written."""
    try:
        records = [replay.record for replay in read(data) if replay.status == "ok"]
    except HistoryError:
        return False
    for record in records[:1]:
        Stats().add(record)
        for to in SUFFIXES:
            list(write([record], to, lambda record, error: None))
    return bool(records)


@each_sample
@pytest.mark.parametrize("rounds", [150, pytest.param(15_000, marks=pytest.mark.slow)])
def test_fuzz(text, rounds):
    rng = Random(rounds)
    assert sum(survives(mutated(rng, text).encode()) for _ in range(rounds)) > 0


@pytest.mark.parametrize("rounds", [300, pytest.param(20_000, marks=pytest.mark.slow)])
def test_fuzz_of_bytes(rounds):
    rng = Random(rounds)
    files = [
        zipped({"é.txt": WALK}),
        zipped({"a": PHH}, zipfile.ZIP_STORED),
        POKERNOW.encode("utf-16"),
    ]
    survived = 0
    for _ in range(rounds):
        data = bytearray(rng.choice(files))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        survived += survives(bytes(data))
    assert 0 < survived < rounds
