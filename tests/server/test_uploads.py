"""What a browser is told of the files that it sends."""

import gzip
import re
from decimal import Decimal

import pytest
from msgspec import json

from omaha8.engine import Event
from omaha8.history import HistoryError, read, write
from omaha8.server.workers import uploads
from omaha8.server.workers.uploads import export_of, figures_of, import_of
from tests.history import samples
from tests.history.dealt import records
from tests.history.sent import HOLDEM, OVERPAID, OWNERLESS, UNREADABLE, body, zipped


def refusal(sent):
    with pytest.raises(HistoryError) as caught:
        import_of(sent)
    return caught.value.code


def test_a_summary_is_from_the_heros_side():
    side_pot, walk = import_of(body(samples.SIDE_POT, samples.WALK)).hands
    assert (side_pot.pot, side_pot.net, side_pot.currency) == (5000, 1206, "EUR")
    assert side_pot.hole == ("As", "2s", "Kd", "Kc")
    assert side_pot.showdown and side_pot.all_in
    assert (walk.hero, walk.net, walk.hole) == (None, None, (None,) * 4)
    assert not (walk.showdown or walk.all_in)


def test_the_packs_hold_each_hands_events_in_order():
    text = "".join(write(records(1, uploads.PACK + 5), "ohh"))
    found = import_of(body(text))
    packs = [json.decode(gzip.decompress(pack), type=list[list[Event]]) for pack in found.packs]
    assert [len(pack) for pack in packs] == [found.pack_size, 5]
    assert packs[0] + packs[1] == [list(replay.record.events) for replay in read(text.encode())]


def test_problems_are_grouped_and_explained():
    text = "\n\n".join([samples.WALK, OVERPAID, UNREADABLE, *[HOLDEM] * 60])
    found = import_of(body(zipped({"hands": text, "notes": "Buy milk"})))
    mismatch, error, skipped, refused = found.problems
    assert [hand.id for hand in found.hands] == ["7", "8"]
    assert (mismatch.status, mismatch.cases[0].hand) == ("mismatch", 1)
    assert mismatch.cases[0].differences == {"Bo": (Decimal(10), Decimal(12))}
    assert (error.code, error.cases[0].file) == ("illegal_move", "sent/hands")
    assert text.splitlines()[error.cases[0].line - 1] == "Cy: checks"
    assert (skipped.code, skipped.count, len(skipped.cases)) == ("other_game", 60, 50)
    assert (refused.code, refused.cases[0].file) == ("not_a_history", "sent/notes")


def test_a_hand_in_two_files_counts_once():
    assert figures_of(body(samples.WALK, f"{samples.WALK}\n\n{samples.SIDE_POT}")).hands == 2
    assert figures_of(body(zipped({"one": samples.WALK, "copy": samples.WALK}))).hands == 1


def test_a_hand_with_no_time_is_known_by_its_cards():
    first = re.sub("(year|month|day|time) = .*", "", samples.PHH)
    other = re.sub(r"dh p1 [\w?]+", "dh p1 9c9d9h9s", first)
    assert [figures_of(body(first, second)).hands for second in (first, other)] == [1, 2]


def test_a_mismatch_is_neither_counted_nor_exported_with_our_payout():
    sent = body(samples.WALK, OVERPAID)
    export = export_of(sent, "ohh")
    assert (figures_of(sent).hands, export.hands) == (1, 1)
    assert [(hand.id, hand.code) for hand in export.left_out] == [("8", "payout")]


def test_hands_of_several_files_are_put_in_the_order_of_play():
    export = export_of(body(samples.SIDE_POT, samples.RUN_TWICE, samples.WALK), "pokerstars")
    assert [replay.id for replay in read(export.text.encode())] == ["7", "502", "501"]


def test_a_hand_that_the_format_cannot_hold_is_reported():
    export = export_of(body(samples.CASH_OUT, samples.WALK), "phh")
    assert (export.hands, [hand.id for hand in export.left_out]) == (1, ["502"])


def test_any_offered_hero_can_be_chosen():
    unsure = import_of(body(OWNERLESS))
    assert (unsure.heroes, unsure.hands[0].hero) == (["Ann", 'Bo; "B", 2', "小龙"], None)
    for seat, hero in enumerate(unsure.heroes):
        assert import_of(body(OWNERLESS, hero=hero)).hands[0].hero == seat
    assert import_of(body(samples.WALK)).heroes == []


def test_the_limits_hold_for_all_files_together(monkeypatch):
    monkeypatch.setattr(uploads, "MAX_HANDS", 1)
    assert refusal(body(samples.WALK, samples.SIDE_POT)) == "too_many_hands"
    monkeypatch.setattr(uploads, "MAX_BYTES", 10_000)
    archive = zipped({"padded": samples.WALK + "\n" * 6000})
    assert len(import_of(body(archive)).hands) == 1
    assert refusal(body(archive, archive)) == "files_too_large"


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"", "malformed"),
        (b'{"files": []}', "malformed"),
        (b'{"files": [{"name": "a", "data": "not base64"}]}', "malformed"),
        (b'{"files": [{"name": "\xff", "data": ""}]}', "malformed"),
        (body(""), "not_a_history"),
        (body(zipped({"hands": samples.WALK})[:-30]), "bad_archive"),
    ],
)
def test_what_cannot_be_read_is_refused(sent, code):
    assert refusal(sent) == code
