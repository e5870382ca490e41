"""The bots play every rule set, and choose by what a player sees."""

import random
from collections import Counter

import pytest

from president import PASS, Game, Gift, Move, Rules, check, read_cards
from president.bots import search
from president.bots.counting import Count
from president.bots.defaults import NAMES, table_size
from president.bots.guessing import Guesser
from president.bots.roster import BOTS, let_bots_move
from president.bots.simulation import Simulation
from president.bots.turns import MOST_MOVES, Turns, moves_of
from president.rules.presets import PRESETS
from president.tests.games import new_game

FOUR = list(NAMES[:4])
SHEDDING = "standard, jokers=2, deal=even, gives=7, discards=10, exchange-order=together"


@pytest.fixture
def quick_search(monkeypatch):
    monkeypatch.setattr(search, "WORK", 600)


def position(rules, moves="", **holdings):
    lines = [f"{name} holds {cards}" for name, cards in holdings.items()]
    return check("\n".join([f"players: {' '.join(holdings)}", *lines, moves]), rules).game


def choice(bot, game, name):
    seat = game.seat(name)
    return BOTS[bot](game, seat, moves_of(game, seat), random.Random(1))


def decisions(rules, seed, hands=2):
    """A game between steady bots, handed out whenever one of them is asked for a move."""
    game = Game(NAMES[: table_size(Rules.parse(rules), None)], rules, seed=seed)
    turns = Turns(game)
    for _ in range(hands):
        game.next_hand()
        while not game.hand_over:
            yield game, turns.seat
            turns.make(choice("steady", game, game.players[turns.seat]))


@pytest.mark.parametrize("seed", range(40))
def test_the_bots_play_any_rules_at_any_table(seed, quick_search):
    rng = random.Random(seed)
    game = new_game(rng)
    names = ["search", *rng.choices(["steady", "random"], k=len(game.players) - 1)]
    bots, turns = {player: BOTS[name] for player, name in zip(game.players, names, strict=True)}, Turns(game)
    while game.hands_played < 2 and not game.over:
        game.next_hand()
        let_bots_move(turns, bots, rng)
    verdict = check(game.log())
    assert (verdict.legal, verdict.unchecked, verdict.scores) == (True, [], game.scores)


@pytest.mark.parametrize("rules", [*PRESETS, SHEDDING])
def test_hidden_cards_do_not_change_a_choice(rules, quick_search):
    rng, changed = random.Random(rules), 0
    for game, seat in decisions(rules, 4):
        if rng.random() < 0.7 and not game.debts:
            continue
        twin, others = game.copy(), [other for other in range(len(game.players)) if other != seat]
        pool = [card for other in others for card in game.holding(game.players[other])]
        rng.shuffle(pool)
        for other in others:
            twin = twin.with_holdings({other: [pool.pop() for _ in game.holding(game.players[other])]})
        changed += any(twin.holding(name) != game.holding(name) for name in game.players)
        assert Count(twin).unseen(seat) == Count(game).unseen(seat)
        for bot in BOTS:
            assert choice(bot, twin, game.players[seat]) == choice(bot, game, game.players[seat])
    assert changed > 10


def test_a_memory_holds_no_hidden_card():
    game = next(game for game, _ in decisions("standard", 2) if game.hands_played and not game.debts)
    for seat, name in enumerate(game.players):
        blind = game.seen_by(seat)
        assert blind.seed is None
        assert blind.history == [blind.record]
        assert [other for other in game.players if blind.holding(other)] == [name]
        assert list(blind.record.holdings()) == [name]
        shown = [(game.players[giver], gift.to) for giver, gift in blind.record.moves if "?" not in str(gift)]
        assert len(shown) == 2
        assert all(name in pair for pair in shown)


@pytest.mark.parametrize("rules", [*PRESETS, "standard, decks=2, exchange=5/3", SHEDDING])
def test_a_guess_is_a_deal_of_the_cards_that_are_left(rules):
    for game, seat in decisions(rules, 7):
        if not game.debts and len(game.record.moves) % 5 == 0:
            guess = Guesser(game, seat, random.Random(1)).guess()
            real, guessed = ([each.holding(name) for name in game.players] for each in (game, guess))
            assert guessed[seat] == real[seat]
            assert guess.counts == game.counts
            played = [each.printed for _, move in game.record.moves if isinstance(move, Move) for each in move]
            assert not Counter([*sum(guessed, ()), *played]) - Counter(game.ranking.pack)


def test_a_guess_remembers_the_exchange():
    game = next(game for game, _ in decisions("standard", 2) if game.hands_played and not game.debts)
    president, scum = game.record.previous[0], game.record.previous[-1]
    gifts = {gift.to: gift.cards for _, gift in game.record.moves}
    guess = Guesser(game, game.seat(president), random.Random(1)).guess()
    assert set(gifts[scum]) <= set(guess.holding(scum))
    assert guess.holding(scum)[-1].rank <= gifts[president][0].rank


def test_a_guess_draws_on_how_the_others_have_played():
    game = next(game for game, _ in decisions("standard, first-lead=dealers-left", 1))
    leader = game.to_move
    lead = next(card for card in game.holding(leader) if 4 <= card.rank < 9)
    game.play(str(lead))
    guesser = Guesser(game, game.turn, random.Random(1))
    lower = Counter()
    for _ in range(100):
        guess = guesser.guess()
        lower.update(name for name in FOUR for card in guess.holding(name) if card.rank < lead.rank - 1)
    assert lower[leader] < 0.7 * lower["Cho"]


def test_random_passes_only_when_it_must():
    game = position("standard", "Ada 9", Ada="9 3", Ben="4 K 2", Cho="5 6")
    seat = game.seat("Ben")
    chosen = {str(BOTS["random"](game, seat, moves_of(game, seat), random.Random(seed))) for seed in range(30)}
    assert chosen == {"K", "2"}
    game.play(PASS)
    assert choice("random", game, "Cho") == PASS


@pytest.mark.parametrize(
    ("rules", "ben", "expected"),
    [
        ("standard", "4C 4D 7C 9C KC", "4C 4D"),  # the lowest rank, whole
        ("standard", "4C AC AD", "AC AD"),  # a sure trick first, and then out
        ("standard, forbidden-finish=2", "4C 2C", "2C"),
        ("standard, sequences=any-suit", "4C 5D 6C 9C QC", "4C 5D 6C"),
    ],
)
def test_steady_leads_sensibly(rules, ben, expected):
    game = position(rules, "Ben 3H, all pass", Ada="5S 8S 2S", Ben=f"3H {ben}", Cho="6S 10S 10H KH")
    assert choice("steady", game, "Ben") == read_cards(expected)


def test_a_bot_completes_the_four_out_of_turn():
    game = position("college", "Ada 3C, all pass", Ada="3C 7C 7D 9C", Ben="4C 5C", Cho="8C 8D", Dee="7H 7S 6C")
    turns = Turns(game)
    turns.make(read_cards("7C 7D"))
    let_bots_move(turns, dict.fromkeys(["Ben", "Cho", "Dee"], BOTS["steady"]), random.Random(1))
    assert game.record.moves[5] == (game.seat("Dee"), read_cards("7H 7S"))


def test_millions_of_plays_are_not_all_listed():
    game = Game.deal(FOUR[:2], "standard, min-players=2, decks=2, sequences=any-suit, suit-order=bridge", seed=1)
    assert len(moves_of(game, game.turn)) == MOST_MOVES


def test_a_huge_free_gift_is_not_listed():
    game = Game(FOUR[:2], "standard, min-players=2, decks=2, exchange=26, suit-order=bridge", seed=1, previous=FOUR[:2])
    game.next_hand()
    let_bots_move(Turns(game), dict.fromkeys(game.players, BOTS["random"]), random.Random(1))
    assert [len(move.cards) for _, move in game.record.moves if isinstance(move, Gift)] == [26, 26]


@pytest.mark.parametrize("rules", ["standard, game-hands=1", "standard"])
def test_steady_is_president_in_two_hands_out_of_three_against_random(rules):
    result = Simulation(rules, 800, bots=["steady", "random"]).run()
    assert result["by_player"][0]["president"]["low"] > 0.66


def test_more_twos_are_better_between_steady_bots():
    rows = Simulation("standard, game-hands=1", 800).run()["by_twos_dealt"]
    none, one, two = (row["president"] for row in rows[:3])
    assert none["high"] < one["low"] < one["high"] < two["low"]


def test_search_gives_its_first_thought_when_time_runs_out():
    game = Game.deal(FOUR, seed=1)
    best = search.trials(game, game.turn, random.Random(1), lambda: True)[0]
    assert (best.handicap, best.deals, game.is_legal(best.move)) == (0, 0, True)
