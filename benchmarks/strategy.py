"""How the strategy plays six-handed, how quickly it advises, and how far its values can be trusted.

Exits non-zero unless its play looks like sound poker and all advice comes within 50 ms.
"""

import argparse
import gc
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

import numpy as np

import omaha8 as o8
from omaha8.engine import STRUCTURES
from omaha8.engine.events import Street
from omaha8.strategy.advice import list_choices, noise, turn_of
from omaha8.strategy.network import Network

BLINDS = (5, 10)
SEATS = {2: "Under the gun", 3: "Hijack", 4: "Cutoff", 5: "Button", 0: "Small blind"}
STREETS = get_args(Street)
SLOWEST = 0.05  # seconds


class Decision(NamedTuple):
    view: o8.View
    choices: list[o8.Choice]
    played: o8.Action
    seconds: float


def self_play(hand: o8.Hand, rng: Random) -> list[Decision]:
    gc.freeze()  # or sweeping all the hands kept so far would be timed as advice
    decisions = []
    while hand.actor is not None:
        view, began = hand.view(hand.actor), time.process_time()
        choices = o8.advise(view)
        seconds = time.process_time() - began
        played = rng.choices(choices, [choice.frequency for choice in choices])[0].action
        decisions.append(Decision(view, choices, played, seconds))
        hand.act(played)
    return decisions


def any_hand(rng: Random) -> o8.Hand:
    hole_cards = rng.choice([4, 5])
    rules = o8.Rules(rng.choice(STRUCTURES), BLINDS, hole_cards=hole_cards)
    seats = rng.randint(2, rules.max_seats)
    return o8.Hand(rules, [rng.randint(50, 3000) for _ in range(seats)], seed=rng.getrandbits(64))


def report_openings(hands: Sequence[list[Decision]]) -> bool:
    """Whether 10 to 30% of hands enter first before the button, and more on it."""
    made: dict[int, Counter[type]] = defaultdict(Counter)
    for decisions in hands:
        for view, _, played, _ in decisions:
            made[view.seat][type(played)] += 1
            if not isinstance(played, o8.Fold):
                break
    print("\n| First in | Plays | Of those, raises |\n|---|--:|--:|")
    plays = {seat: 1 - made[seat][o8.Fold] / made[seat].total() for seat in SEATS}
    for seat, name in SEATS.items():
        raises = made[seat][o8.RaiseTo] / (plays[seat] * made[seat].total())
        print(f"| {name} | {plays[seat]:.0%} | {raises:.0%} |")
    early = [made[seat] for seat in (2, 3, 4)]
    overall = 1 - sum(each[o8.Fold] for each in early) / sum(each.total() for each in early)
    print(f"| All before the button | {overall:.0%} | |")
    return 0.1 <= overall <= 0.3 and plays[5] > max(plays[2], plays[3], plays[4])


def is_all_in(decision: Decision) -> bool:
    view, _, played, _ = decision
    stack = view.stacks[view.seat]
    if isinstance(played, o8.RaiseTo):
        return played.amount == stack + view.bets[view.seat]
    return isinstance(played, o8.Call) and view.options is not None and view.options.call == stack


def report_sizes(hands: Sequence[list[Decision]]) -> None:
    """A hand's strength is its equity against one random hand."""
    strengths: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for view, choices, played, _ in (decision for decisions in hands for decision in decisions):
        is_first_bet = view.board and not any(view.bets) and isinstance(played, o8.RaiseTo)
        if is_first_bet and len(choices) == 3:
            result = o8.equity([view.hole, "*"], board=view.board, trials=2000, seed=0)
            strengths[view.street, played == choices[-1].action].append(result.players[0].equity)
    print("\n| Bets | Of the pot, not half | The larger is from the stronger hand |\n|---|--:|--:|")
    for street in STREETS[1:]:
        large, small = np.array(strengths[street, True]), np.array(strengths[street, False])
        telling = (large[:, None] > small).mean()
        print(f"| {street} | {len(large) / (len(large) + len(small)):.0%} | {telling:.0%} |")


def report_speed(decisions: Sequence[Decision]) -> bool:
    print("\n| `advise` | Median | Slowest |\n|---|--:|--:|")
    for street in STREETS:
        times = [1000 * each.seconds for each in decisions if each.view.street == street]
        print(f"| {street} | {np.median(times):.1f} ms | {max(times):.1f} ms |")
    return max(each.seconds for each in decisions) < SLOWEST


def report_noise(decisions: Sequence[Decision], other: Network) -> None:
    """Where two actions' values differ by more than the noise, does another run agree?"""
    clear: dict[str, list[bool]] = defaultdict(list)
    pairs: Counter[str] = Counter()
    for view, choices, _, _ in decisions:
        turn = turn_of(view)
        theirs = list_choices(other, turn, view.hole, view.board)
        for (a, their_a), (b, their_b) in combinations(zip(choices, theirs, strict=True), 2):
            pairs[view.street] += 1
            if abs(a.value - b.value) > noise(turn, a.action, b.action):
                clear[view.street].append((a.value > b.value) == (their_a.value > their_b.value))
    print(
        "\n| Two actions | Differ by more than the noise | Then, both runs agree |\n|---|--:|--:|"
    )
    for street in STREETS:
        agreed = clear[street]
        print(f"| {street} | {len(agreed) / pairs[street]:.0%} | {np.mean(agreed):.1%} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--other", type=Path, help="the strategy.npz of a run with another seed")
    options = parser.parse_args()
    rng, rules = Random(options.seed), o8.Rules("pot-limit", BLINDS)

    deals = [o8.Hand(rules, [1000] * 6, seed=rng.getrandbits(64)) for _ in range(options.hands)]
    hands = [self_play(hand, rng) for hand in deals]
    all_ins = np.mean([any(map(is_all_in, decisions)) for decisions in hands])
    print(f"Someone is all-in in {all_ins:.1%} of {len(hands):,} six-handed pot-limit hands.")
    is_sound = report_openings(hands) and all_ins < 0.15
    report_sizes(hands)

    anywhere = [each for _ in range(options.hands // 4) for each in self_play(any_hand(rng), rng)]
    is_quick = report_speed(anywhere)
    if options.other:
        report_noise(anywhere, Network.load(options.other))
    return not (is_sound and is_quick)


if __name__ == "__main__":
    sys.exit(main())
