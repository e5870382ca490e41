"""What holds in every game, under random rule sets, with full deals and with directed end-games."""

import os
import random
import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from president import PASS, Gift, IllegalMove, Move, check, compare
from president.engine import memo
from president.tests.games import MOST_LISTED, listed, played_out, states

SCALE = int(os.environ.get("PROPERTY_SCALE", "1"))


def over_games(endgames, deals):
    """Run a test on this many games of each sort."""

    def decorate(test):
        @pytest.mark.parametrize(("endgame", "count"), [(True, endgames), (False, deals)], ids=["endgame", "deal"])
        def run(endgame, count):
            seeded = settings(
                max_examples=count * SCALE, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
            )
            seeded(given(st.integers(0, 2**32))(lambda seed: test(seed, endgame)))()

        return run

    return decorate


def snapshot(game):
    record = game.record
    table = (
        game.terms,
        game.offers,
        game.backwards,
        game.debts,
        game._hand.position.tally,
        game._hand.position.trick.passed,
    )
    told = list(record.moves), list(record.events), list(record.unchecked)
    return game.to_move, [game.holding(name) for name in game.players], game.places, dict(game.scores), table, told


def told(game):
    return [[(event.kind, event.rule, event.player, event.moves) for event in hand.events] for hand in game.history]


@over_games(endgames=300, deals=40)
def test_cards_are_conserved_and_hands_end(seed, endgame):
    for game in states(random.Random(seed), endgame=endgame):
        record = game.record
        dealt = Counter(card for holding in record.dealt for lot in holding.values() for card in lot.cards)
        held = Counter(card for name in game.players for card in game.holding(name))
        played = Counter(card for _, move in record.moves if isinstance(move, Move) for card in move)
        assert held + played == dealt
        assert endgame or dealt == Counter(game.ranking.pack)
        # Each play takes a card, and is answered by fewer passes than there are players.
        assert len(record.moves) <= (dealt.total() + 1) * len(game.players)
        if game.hand_over:
            assert sorted(game.finish) == sorted(game.players)
            assert [game.places[name] for name in game.finish] == list(range(1, len(game.players) + 1))
            assert game.legal_moves() == []
        else:
            assert next(game.each_legal_move(), None) is not None


@over_games(endgames=150, deals=8)
def test_listed_moves_are_accepted_and_others_refused_without_a_trace(seed, endgame):
    rng = random.Random(seed)
    for game in states(rng, endgame=endgame):
        before, alike = snapshot(game), game.ranking.alike
        for name in {game.to_move or "Ada", rng.choice(game.players)}:
            moves, cards = listed(game, name), game.holding(name)
            if len(moves) == MOST_LISTED:
                continue
            assert len(set(moves)) == len(moves)
            if name == game.to_move:
                assert Counter(game.legal_moves()) == Counter(moves)
            for move in rng.sample(moves, min(len(moves), 4)):
                game.copy().play(move, name)
            classes = {Move.of(map(alike, move.cards if game.debts else move)) for move in moves}
            assert len(classes) == len(moves)
            for some in tries(rng, cards):
                move = Gift(Move.of(some)) if game.debts else Move.of(some)
                if Move.of(map(alike, some)) not in classes:
                    with pytest.raises(IllegalMove) as refused:
                        game.play(move, name)
                    assert name in str(refused.value) or game.over
                elif not (game.opening and game.rules.opening_card == "required"):
                    game.copy().play(move, name)
        assert snapshot(game) == before


def tries(rng, cards):
    """Every choice from a small holding; from a large one, neighbouring cards and a wild one."""
    if len(cards) <= 5:
        return [some for size in range(len(cards) + 1) for some in combinations(cards, size)]
    starts = [rng.randrange(len(cards)) for _ in range(12)]
    near = [sorted({*range(start, min(start + 6, len(cards))), len(cards) - 1}) for start in starts]
    return [(), *([cards[i] for i in rng.sample(some, rng.randint(1, min(len(some), 6)))] for some in near)]


@over_games(endgames=200, deals=40)
def test_a_written_game_reads_back_the_same(seed, endgame):
    game = played_out(seed, endgame=endgame)
    verdict = check(game.log())
    assert verdict.legal, str(verdict)
    assert verdict.unchecked == []
    assert (verdict.finish, verdict.scores, verdict.titles) == (list(game.finish), game.scores, game.titles)
    assert told(verdict.game) == told(game)
    assert verdict.game.log() == game.log()
    assert all(event.message.endswith(".") for event in verdict.events)


@over_games(endgames=400, deals=60)
def test_hiding_holdings_or_suits_never_makes_a_legal_log_illegal(seed, endgame):
    rng, game = random.Random(seed), played_out(seed, endgame=endgame)
    rules, log = game.log().split("\n", 1)
    for hide_holdings, hide_suits in [(1, 0), (0, 1), (1, 1), (0.5, 0), (0, 0.3), (0.4, 0.5), (0, 0.05)]:
        lines = [line for line in log.splitlines() if " holds " not in line or rng.random() >= hide_holdings]
        hidden = re.sub(
            r"\b(?:(10|[2-9JQKA])[CDHS]|[BR]J)\b",
            lambda card, share=hide_suits: card[0] if rng.random() >= share else card[1] or "JK",
            "\n".join(lines),
        )
        verdict = check(f"{rules}\n{hidden}")
        code = verdict.ruling and verdict.ruling.code
        # With no holding given, a hand is a deal of the whole pack, which an end-game is not.
        if endgame and hide_holdings and code in ("opening-card", "gift-count"):
            continue
        assert code in (None, "needs-detail"), f"{rules}\n{hidden}\n{verdict}"
        assert str(verdict)
        if verdict.legal and verdict.finish:
            assert verdict.finish == list(game.finish)


@over_games(endgames=40, deals=2)
def test_every_suggested_change_turns_the_outcome(seed, endgame):
    rng, game = random.Random(seed), played_out(seed, endgame=endgame)
    lines = game.log().splitlines()
    log = "\n".join(lines[: rng.randint(min(len(game.players) + 5, len(lines)), len(lines))])
    other = game.rules.changed(rng.choice(["equal=forbidden", "equal=skips", "passing=one-turn", "must-play=yes"]))
    for rules in (game.rules, other):
        base = check(log, rules)
        for change in compare(log, rules).changes:
            turned = check(log, change.rules)
            assert turned.legal is change.legal
            assert turned.legal if not base.legal else noticed(turned) != noticed(base)
        for way in base.ways_out:
            if way.startswith("with "):
                after = check(log, rules.changed(way.removeprefix("with "))).ruling
                assert not after or (after.line, after.column) > (base.ruling.line, base.ruling.column)


def noticed(verdict):
    game = verdict.game
    turn = verdict.legal, verdict.to_move, verdict.leading, game.over
    return turn, verdict.places, verdict.scores, [(event.kind, event.player) for event in verdict.events]


def test_rulings_survive_the_memo_tables_being_emptied(monkeypatch):
    expected = [played_out(seed, endgame=False).log() for seed in range(3)]
    monkeypatch.setattr(memo, "MAX_ENTRIES", 500)
    memo.remember({}, 0, 0)
    assert [played_out(seed, endgame=False).log() for seed in range(3)] == expected
    assert len(memo._entries) <= 500


def test_the_leader_never_has_a_pass():
    leads = [listed(game) for seed in range(30) for game in states(random.Random(seed), endgame=True) if game.leading]
    assert leads
    assert not any(PASS in moves for moves in leads)
