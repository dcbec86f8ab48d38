"""Sit-and-gos of one bot that weighs all-ins by the prizes, against its twins who play for chips.

The same cards are played once for each chair that it can take. A bot like the others would win
exactly its buy-in back. Exits non-zero unless the whole interval is above that.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from omaha8 import Rules, icm
from omaha8.arena.match import fresh_seed
from omaha8.bots.strong import Strong
from omaha8.cards import DECK, Cards, unseen
from omaha8.engine import STRUCTURES, Structure
from omaha8.engine.events import Dealt, Event, start_of
from omaha8.engine.position import Position
from omaha8.engine.table import Table
from omaha8.engine.tournament import BlindLevel, Ladder, Standings
from omaha8.strategy.payouts import Showdowns
from omaha8.strategy.prizes import PrizeRace
from omaha8.workers import count_workers, start_workers

SEATS, STACK, FIRST_BLINDS = 7, 1000, (50, 100)
HANDS_A_LEVEL = 8
ROUNDS = 200  # of as many games as there are seats
RUNOUTS = 40


def sit_and_go(structure: Structure, seed: str, chair: int) -> tuple[int, float]:
    """The prize of the bot in this chair, and its luck with the boards."""
    table, standings = Table.empty(Rules(structure, FIRST_BLINDS), SEATS), Standings(SEATS, STACK)
    ladder, bot = Ladder((BlindLevel(FIRST_BLINDS, 1),), standings.pool), Strong()
    sitters = {str(each): table.sit(each, str(each), STACK) for each in range(SEATS)}
    hero, hands, luck = str(chair), 0, 0.0
    while table.can_deal and sitters[hero].stack:
        table.rules = Rules(structure, ladder.level(hands // HANDS_A_LEVEL + 1).blinds)
        rng = Random(f"{seed} {hands}")
        hand, hands = table.deal(tuple(rng.sample(DECK, len(DECK)))), hands + 1
        start, race = start_of(hand.events), PrizeRace(standings.prizes[: standings.left], ())
        bot.seed(rng.getrandbits(32))
        while (seat := hand.actor) is not None:
            bot.race = race if start.players[seat] == hero else None
            hand.act(bot.act(hand.view(seat)))
        luck += board_luck(hand.events, start.players.index(hero), race.prizes, rng)
        table.settle(hand)
        began_with = zip(start.players, start.stacks, strict=True)
        standings.eliminate({p: stack for p, stack in began_with if not sitters[p].stack})
    standings.end({player: sitter.stack for player, sitter in sitters.items() if sitter.stack})
    return next(finish.prize for finish in standings.finishes if finish.player == hero), luck


def board_luck(events: Sequence[Event], seat: int, prizes: Sequence[int], rng: Random) -> float:
    """How much each street's cards raised the seat's prize, were the hand checked down.

    The cards are fair, so this is zero on average however anyone plays. Taking it off a result
    therefore narrows its interval, and favours nobody.
    """
    holes = {event.seat: event.cards for event in events if isinstance(event, Dealt)}

    def worth(position: Position, board: Cards) -> float:
        live = {each: holes[each] for each in position.live_seats}
        deck = unseen(board, *holes.values())
        runouts = [
            rng.sample(deck, 5 - len(board)) for _ in range(RUNOUTS if len(board) < 5 else 1)
        ]
        endings = [(live, (*board, *runout)) for runout in runouts]
        stacks = Showdowns(endings, len(holes)).pay(position).stacks
        value = cache(lambda end: icm(end, prizes)[seat])
        return fmean(value(tuple(end)) for end in stacks.tolist())

    position, luck = Position.at(start_of(events)), 0.0
    for event in events:
        before = position.board
        position.apply(event)
        if position.board != before:
            luck += worth(position, position.board) - worth(position, before)
    return luck


def gains(structure: Structure, seed: str) -> tuple[float, float]:
    """The buy-ins won a game in one round: as the cards fell, and without the boards' luck."""
    games = [sit_and_go(structure, seed, chair) for chair in range(SEATS)]
    won, luck = map(fmean, zip(*games, strict=True))
    return won / STACK - 1, (won - luck) / STACK - 1


def interval(results: Sequence[float]) -> tuple[float, float]:
    return fmean(results), NormalDist().inv_cdf(0.975) * stdev(results) / sqrt(len(results))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--structure", choices=STRUCTURES, default="pot-limit")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=fresh_seed())
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    seeds = [f"{options.seed} {number}" for number in range(options.rounds)]
    with start_workers(count_workers(options.workers)) as workers:
        rounds = list(workers.map(partial(gains, options.structure), seeds))
    (won, doubt), (gain, error) = map(interval, zip(*rounds, strict=True))
    print(
        "| | Games | Prizes over the buy-in | Without the luck of the boards |\n|---|--:|--:|--:|"
    )
    figures = f"{won:+.1%} ± {doubt:.1%} | {gain:+.1%} ± {error:.1%}"
    print(f"| {options.structure} | {SEATS * len(rounds):,} | {figures} |")
    return int(gain <= error)


if __name__ == "__main__":
    sys.exit(main())
