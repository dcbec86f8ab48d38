"""Words, weights, hints and descriptions, each against the obvious way to find them."""

import re
from itertools import combinations
from random import Random

import pytest

from omaha8.cards import DECK, CardError, parse_cards
from omaha8.odds import OddsError, RangeError, describe_range, equity
from omaha8.odds.phrases import WORDS
from omaha8.odds.ranges import parse_range
from omaha8.odds.ranges.hints import hints
from omaha8.odds.ranges.sets import all_holes
from omaha8.odds.ranges.slang import glossary, letters_of
from omaha8.odds.ranges.words import holes_for
from tests.live import ROOT
from tests.odds.brute import brute_force, words_of

BOARDS = [
    "2s7hKd",
    "8s9s3d",
    "4h5h6h",
    "KsKd7s",
    "Ac2c3d4d",
    "7c7d7hTc",
    "As3s8s9dTd",
    "2c2dJhJsQs",
]


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize("text", BOARDS)
def test_every_word_means_what_a_plain_count_finds(text, size):
    board, rng, space = parse_cards(text), Random(text), all_holes(size)
    flags = {word: space.flags(holes_for(word, board, size)) for word in WORDS}
    # Some holes of every word, so that the rare ones are met, and some from all that are free.
    numbers = [n for f in flags.values() if f.any() for n in rng.choices(f.nonzero()[0], k=3)]
    for number in numbers + rng.sample(range(space.count), 100):
        hole = tuple(DECK[code] for code in space.columns[:, number])
        expected = set() if set(hole) & set(board) else words_of(hole, board)
        assert {word for word in WORDS if flags[word][number]} == expected, hole


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("set", "22,77,KK"),
        ("Sets", "set"),
        ("two pairs", "two-pair"),
        ("set+", "set"),
        ("two-pair+", "two_pair,set"),
        ("nut-low-draws", "A3"),
        ("nut-high", "KK"),
        ("set,flushes,full-houses,trips", "set"),
        ("(set,low-draw):A!KK$ds", "(22,77,KK,{[A,3-6,8][A,3-6,8]}):A!(KK:xxyy)"),
        ("set$ds@50", "(22,77,KK):xxyy@50%"),
        ("AA!KK@50", "(AA!KK)@50"),
        ("KK@50:A", "KKA@50"),
        ("(KK@50)@50", "KK@25"),
        ("KK@50,AA,KK@20", "AA,KK!AA@50"),
        ("A!(KK@25)", "A!KK,AKK@75"),
    ],
)
def test_words_and_weights_combine_with_the_rest(text, same):
    board = parse_cards("2s7hKd")
    first, second = (parse_range(each, 4, board).without(board) for each in (text, same))
    assert first == second


def weighted_spot(size):
    live, board = parse_cards("AsAh2s2h3dKsKh8c9s" + "Tc" * (size == 5)), parse_cards("4s5s7hQd")
    weights = {}
    for hole in combinations(live[1:], size):
        ranks = [card[0] for card in hole]
        if weight := max(0.5 * (ranks.count("K") == 2), 0.125 * ("2" in ranks), "A" in ranks):
            weights[hole] = weight
    hero = (live[0], *parse_cards("3c6cJdJh")[: size - 1])
    dead = [card for card in DECK if card not in live + board + hero]
    return hero, weights, board, dead


@pytest.mark.parametrize("size", [4, 5])
def test_weights_count_as_a_plain_count_has_them(either_kernel, size):
    hero, weights, board, dead = weighted_spot(size)
    copies = [hole for hole, weight in weights.items() for _ in range(int(8 * weight))]
    expected = brute_force([[hero], copies], board, dead)[1][0]["equity"]
    listed = {"".join(hole): 40 * weight for hole, weight in weights.items()}
    for villain in ("KK@50,2@12.5,A", weights, listed):
        result = equity([hero, villain], board, dead)
        assert result.players[0].equity == pytest.approx(expected, abs=1e-12)
        assert (result.exact, result.showdowns) == (True, len(weights) * 4)


def test_sampling_follows_the_weights(either_kernel):
    hands, board = ["AsAh2c3c@10,KsKh9d9c", "AsAd4c5c,QsQhJdJc@5,2d3d4d5d@30"], "7s8hJs"
    guess = equity(hands, board, trials=100_000 if either_kernel == "C" else 2_000, seed=1)
    truth = equity(hands, board).players[0].equity
    assert guess.players[0].equity == pytest.approx(truth, abs=4 * guess.players[0].std_error)


def test_sampling_follows_runs_of_equal_weights(c_kernel):
    rng, hero, board = Random(1), "Ac3c9dJh", "2s7hKd5d"
    deck = [card for card in DECK if card not in hero + board]
    holes = [tuple(rng.sample(deck, 4)) for _ in range(40)]
    holes.sort(key=lambda hole: equity([hero, hole], board).players[0].equity)
    listed = dict(zip(holes, [0.02] * 17 + [1] + [0.3] * 5 + [0.02] * 15 + [0.5, 1], strict=True))
    guess = equity([hero, listed], board, trials=400_000, seed=1).players[0]
    truth = equity([hero, listed], board).players[0].equity
    assert guess.equity == pytest.approx(truth, abs=4 * guess.std_error)


@pytest.mark.parametrize(
    ("listed", "code"),
    [
        ({}, "range_empty"),
        ({"AhAc4h5c": 0}, "range_empty"),
        ({"AhAc4h5c": -1}, "listed_weight"),
        ({"AhAc4h5c": float("nan")}, "listed_weight"),
        ({"AhAc4h5c": "1"}, "listed_weight"),
        ({"AhAc4h5c": 1, "AhAc": 1}, "hole_count"),
        ({"AA": 1}, "unknown_card"),
        ({"AsAc4h5c": 1}, "range_blocked"),
    ],
)
def test_a_bad_list_is_refused(listed, code):
    with pytest.raises((OddsError, CardError)) as caught:
        equity(["As2s3dKd", listed])
    assert (caught.value.code, caught.value.values["hand"]) == (code, 2)


def test_percentages_of_big_o():
    best, rest = parse_range("10%", 5), parse_range("10%-100%", 5)
    assert len(best) == pytest.approx(259_896, abs=24)
    assert len(best) + len(rest) == 2_598_960
    assert len(best & parse_range("AsAh2s3h4d,AcAd2c3dKd", 5)) == 2
    assert not best & parse_range("KKKQ,9999,2c7d9hJsKc", 5)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("*", "any hand"),
        ("A2$ds", "an ace and a two, and double-suited"),
        ("66hh", "a six, the six of hearts and a heart"),
        ("AA!AAA,KK@50", "two aces, and not three aces; or two kings, 50% of the time"),
        ("AxRR", "an ace of suit x and two cards of rank R"),
        ("A[2,3]", "an ace and a card of rank 3 or 2"),
        ("[As,Kh]", "a card of As or Kh"),
        ("QQ+", "from two queens to two aces"),
        ("5%-15%6h", "the best 5% to 15% of hands at a table of 6"),
        ("(set+,wrap):nut-low-draw", "(set or better; or wrap), and nut low draw"),
    ],
)
def test_a_range_says_how_it_was_read(text, words):
    read = describe_range(text, "2c8d9d")
    assert (read.words, read.hints, len(read.samples)) == (words, (), 5)
    whole = parse_range(text, 4, parse_cards("2c8d9d"))
    assert all(whole & parse_range(sample) for sample in read.samples)


def test_its_size_leaves_out_the_cards_that_are_seen():
    read = describe_range("AAAA,AAAK@50", dead="KsKh")
    assert (read.holes, read.share) == (9, pytest.approx(5 / 230_300))


@pytest.mark.parametrize(
    ("text", "hint", "meant"),
    [
        ("A2ds", "shape", "A2$ds"),
        ("KK,aass", "shape", "KK,aa$ss"),
        ("A2 KK", "comma", "A2,KK"),
        ("set wrap:A", "comma", "(set,wrap):A"),
        ("ATs+", "hold_em", "AxKx-AxTx"),
        ("AKo", "hold_em", "AxKy"),
        ("A[23]", "list", "A[2,3]"),
        ("15", "percent", "15%"),
        ("nuts", "word", "nut-high,nut-low"),
        ("strait", "word", "straight"),
        ("QhQcJhTv", "suit", "QhQcJhTc"),
        ("A2 double suited", "shape", "A2$ds"),
        ("AAxx", "filler", "AA"),
        ("nfd", "word", "nut-flush-draw"),
        ("aces", "word", "AA"),
        ("Jacks", "word", "JJ"),
        ("air", "word", "high-card"),
        ("any", "word", "*"),
        ("top 15%", "word", "15%"),
        ("top set", "word", "set:99"),
        ("A2!bottom sets", "word", "A2!(set:22)"),
        ("top-two", "word", "two-pair:98"),
        ("overpair", "word", "pair:TT+"),
        ("两对", "word", "two-pair"),
        ("Straße", "word", "straight"),
        ("set or wrap", "sign", "set,wrap"),
        ("set+nfd", "sign", "set:nut-flush-draw"),
        ("top set with nfd", "sign", "(set:99):nut-flush-draw"),
        ("AA; KK", "sign", "AA,KK"),
        ("no low draw", "sign", "!low draw"),
        ("A2 but not set", "sign", "A2!set"),
    ],
)
def test_a_slip_gets_a_hint(text, hint, meant):
    try:
        found = describe_range(text, "2c8d9d").hints[0]
        assert (found.code, found.meant) == (hint, meant)
    except RangeError as error:
        assert (error.values["hint"], error.values["meant"]) == (hint, meant)
        assert str(error).endswith(f"did you mean {meant}?")
    assert not describe_range(meant, "2c8d9dTs").hints


@pytest.mark.parametrize(
    "text",
    [
        "A2",
        "23",
        "As 2s",
        "Ks Qs Jd Td",
        "RROO",
        "wxyz",
        "nut low draw",
        "KK@15",
        "JT+",
        "AxAyxy",
        "Axxy",
        "set+",
    ],
)
def test_good_notation_gets_none(text):
    assert not describe_range(text, "2c8d9h").hints


@pytest.mark.parametrize(
    "text", ["top dog", "set and match", "or", "set or", "wheel", "A" + "$ds" * 32 + "?"]
)
def test_other_talk_gets_no_wild_guess(text):
    assert not hints(text, ())


def test_every_name_on_a_chip_leads_to_its_word():
    page = (ROOT / "web/odds/range-messages.ts").read_text(encoding="utf-8")
    for word in WORDS:
        names = re.search(rf'^  "?{word}"?: {{(.*)}}', page, re.MULTILINE)[1]
        for name in re.findall('"(.*?)"', names):
            assert glossary(())[letters_of(name)] == word


def test_the_library_logs_a_hint(caplog):
    equity(["As2s3dKd", "A2 KK"], "4c5c6c7c8c")
    assert "hand 2" in caplog.text and "A2,KK" in caplog.text


@pytest.mark.parametrize("word", WORDS)
def test_every_word_has_a_plural(word):
    plural = word + ("" if word.endswith("s") else "es" if word.endswith("sh") else "s")
    phrase = describe_range(f"{plural},AA", "2c8d9d").phrase
    assert phrase.parts[0].word == word


@pytest.mark.parametrize("box", ["board", "dead"])
def test_a_bad_card_names_its_box(box):
    with pytest.raises(CardError) as caught:
        equity(["*", "*"], **{box: "2c3czz"})
    assert caught.value.values["box"] == box


@pytest.mark.parametrize(
    ("hands", "board", "dead", "boxes"),
    [
        (["As2s3dKd", "*", "AsAc4h5c"], "", "", (1, 3)),
        (["*", "As2s3dKd"], "As4h5h", "", (2, "board")),
        (["*", "*"], "As4h5h", "As", ("board", "dead")),
        (["*", "AsAs3dKd"], "", "", (2, 2)),
        (["As2s3dKd", "AsKs"], "", "", (1, 2)),
    ],
)
def test_a_card_used_twice_names_both_boxes(hands, board, dead, boxes):
    with pytest.raises((CardError, OddsError)) as caught:
        equity(hands, board, dead)
    assert [caught.value.values[name] for name in ("card", "first", "second")] == ["As", *boxes]


@pytest.mark.parametrize(
    ("text", "word", "column"),
    [
        ("wheel", "wheel", 1),
        ("AA, Broadway@50", "Broadway", 5),
        ("A2:(double paired)", "double paired", 5),
        ("set,back-door+", "back-door", 5),
        ("好牌", "好牌", 1),
    ],
)
def test_an_unknown_word_is_called_one(text, word, column):
    with pytest.raises(RangeError, match="nut-low-draw") as caught:
        describe_range(text, "2c8d9d")
    assert caught.value.code == "range_word"
    assert (caught.value.values["text"], caught.value.values["column"]) == (word, column)


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize("word", ["wheel", "Wheels", "junk", "trash", "ｒａｇｓ", "draw"])
def test_table_talk_is_not_read_as_cards_however_many_a_hand_has(word, size):
    for text, column in ((word, 1), (f"AA, {word}@50", 5), (f"A2:({word})", 5)):
        with pytest.raises(RangeError) as caught:
            describe_range(text, hole_cards=size)
        assert caught.value.code == "range_word"
        assert (caught.value.values["text"], caught.value.values["column"]) == (word, column)


@pytest.mark.parametrize("size", [4, 5])
def test_no_name_of_a_hand_is_read_as_cards_without_a_hint(size):
    for name, meant in glossary(parse_cards("2c4d5d")).items():
        if name != letters_of(meant):
            try:
                found = describe_range(name, "2c4d5d", hole_cards=size).hints[0].meant
            except RangeError as error:
                found = error.values["meant"]
            assert found == meant, name


def test_any_other_letters_still_stand_for_ranks():
    assert parse_range("eeffl", 5) == parse_range("RROON", 5)


@pytest.mark.parametrize("text", ["AAKKQ", "RROON", "AsKsQdJhTcTd", "AxAyxyz"])
def test_too_many_cards_are_no_word(text):
    with pytest.raises(RangeError) as caught:
        describe_range(text, "2c8d9d")
    assert caught.value.code == "range_fifth_card"


def test_a_wheel_is_the_nut_low_where_the_board_allows_one():
    assert [hint.meant for hint in hints("wheel", parse_cards("2c4d5dKs"))] == ["nut-low"]
    assert not hints("wheel", parse_cards("2c4d4sKs"))


def test_a_slip_keeps_its_hint_where_its_card_is_already_out():
    with pytest.raises(OddsError, match="did you mean Ax2x") as caught:
        equity(["KK", "A2s"], board="2s7hKd")
    assert caught.value.code == "range_blocked"
    assert caught.value.values.items() >= {"hand": 2, "hint": "hold_em", "meant": "Ax2x"}.items()
