// One hand of President under the standard rules, for four to seven players.
//
// A card is a rank and a suit, such as "10H". Seats count from 0, clockwise.
"use strict";

const RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
const SUITS = ["C", "D", "H", "S"];
const PACK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)); // lowest card first
const TABLE_SIZES = [4, 5, 6, 7];
const POINTS_BY_PLACE = [2, 1];
const SWAP_SIZES = [2, 1, 1]; // President and Scum, the vices, the second vices

/** A card's strength, from 0 for a 3 up to 12 for a 2. */
const rankOf = (card) => RANKS.indexOf(card.slice(0, -1));

const ranksHighestFirst = (cards) => cards.map(rankOf).sort((a, b) => b - a);

/** Thrown by a move that breaks a rule. The hand is left as it was. */
class IllegalMove extends Error {
  constructor(reason) {
    super(`Illegal move: ${reason}`);
    this.name = "IllegalMove";
    this.reason = reason;
  }
}

class Hand {
  #holdings;
  #turn;
  #debts = []; // gifts still owed in the exchange, outermost pair first
  #topPlay = null; // the { seat, cards } to answer, or null on an empty pile
  #lockedOut = new Set(); // seats that have passed in this trick
  #finishingOrder = [];

  /** The first hand of a game: the lowest card leads. Suits break a tie here, and nowhere else. */
  static first(holdings) {
    const lowestCard = PACK.find((card) => holdings.flat().includes(card));
    const leader = holdings.findIndex((holding) => holding.includes(lowestCard));
    return new Hand(holdings, leader);
  }

  /** A later hand: the last finishing order decides who swaps cards, and then the President leads. */
  static after(lastFinishingOrder, holdings) {
    const hand = new Hand(holdings, lastFinishingOrder[0]);
    const pairCount = Math.floor(holdings.length / 2);
    hand.#debts = SWAP_SIZES.slice(0, pairCount).map((size, place) => {
      const upper = lastFinishingOrder[place];
      const lower = lastFinishingOrder.at(-1 - place);
      const count = Math.min(size, holdings[lower].length); // nobody owes more than they hold
      return { from: lower, to: upper, count, isTribute: true };
    });
    return hand;
  }

  /** A hand with no exchange to make, in which `leader` is about to start a trick. */
  constructor(holdings, leader) {
    if (!TABLE_SIZES.includes(holdings.length)) throw new RangeError("One pack serves four to seven players");
    this.#holdings = holdings.map((holding) => [...holding]);
    this.#turn = leader;
  }

  // The state of the hand

  get isExchanging() {
    return this.#debts.length > 0;
  }

  get isOver() {
    return this.#finishingOrder.length === this.#holdings.length;
  }

  /** The seat that everyone is waiting for, or null once the hand is over. */
  get seatToMove() {
    if (this.isOver) return null;
    return this.isExchanging ? this.#debts[0].from : this.#turn;
  }

  get awaitsLead() {
    return !this.isOver && !this.isExchanging && this.#topPlay === null;
  }

  /** The seats that have a place so far, best first. */
  get finishingOrder() {
    return [...this.#finishingOrder];
  }

  /** Each seat's points. Nothing is scored until the hand is over. */
  get points() {
    const pointsFor = (seat) => POINTS_BY_PLACE[this.#finishingOrder.indexOf(seat)] ?? 0;
    return this.#holdings.map((_, seat) => (this.isOver ? pointsFor(seat) : 0));
  }

  holdingOf(seat) {
    return [...this.#holdings[seat]];
  }

  /** What the seat to move may play, with [] for a pass. Suits do not count, so one set stands for its equals. */
  legalMoves() {
    if (this.isOver || this.isExchanging) return [];
    const seat = this.#turn;
    const sets = RANKS.flatMap((_, rank) => {
      const sameRank = this.#holdings[seat].filter((card) => rankOf(card) === rank);
      return sameRank.map((_, index) => sameRank.slice(0, index + 1));
    });
    const plays = sets.filter((cards) => !this.whyNotPlay(seat, cards));
    return this.whyNotPass(seat) ? plays : [...plays, []];
  }

  // The moves

  play(seat, cards) {
    refuseIf(this.whyNotPlay(seat, cards));
    this.#takeFrom(seat, cards);
    this.#topPlay = { seat, cards: [...cards] };
    if (this.#holdings[seat].length === 0) this.#goOut(seat);
    if (!this.isOver) this.#advanceTurn();
  }

  pass(seat) {
    refuseIf(this.whyNotPass(seat));
    this.#lockedOut.add(seat);
    this.#advanceTurn();
  }

  give(seat, cards, receiver) {
    refuseIf(this.whyNotGive(seat, cards, receiver));
    this.#takeFrom(seat, cards);
    this.#holdings[receiver].push(...cards);

    // A tribute turns the debt round, so that the pair keeps its place in line. The return settles it.
    const debt = this.#debtOf(seat);
    if (debt.isTribute) Object.assign(debt, { from: receiver, to: seat, isTribute: false });
    else this.#debts = this.#debts.filter((other) => other !== debt);
  }

  // Why a move would be refused, or null if it is legal.
  // A move with several faults is refused for the first, so the order of the checks matters.

  whyNotPlay(seat, cards) {
    if (this.isOver) return "hand-over";
    if (this.#isOut(seat)) return "already-out";
    if (this.isExchanging) return "exchange-pending";
    if (this.#lockedOut.has(seat)) return "locked-out";
    if (seat !== this.#turn) return "not-your-turn";
    if (!this.#holds(seat, cards)) return "not-held";
    if (new Set(cards.map(rankOf)).size !== 1) return "not-a-combination";
    if (this.awaitsLead) return null;
    if (cards.length !== this.#topPlay.cards.length) return "wrong-count";
    if (rankOf(cards[0]) < rankOf(this.#topPlay.cards[0])) return "too-low"; // a match is enough
    return null;
  }

  whyNotPass(seat) {
    if (this.isOver) return "hand-over";
    if (this.#isOut(seat)) return "already-out";
    if (this.isExchanging) return "exchange-pending";
    if (seat !== this.#turn) return "not-your-turn";
    if (this.awaitsLead) return "must-lead";
    return null;
  }

  whyNotGive(seat, cards, receiver) {
    if (this.isOver) return "hand-over";
    if (this.#isOut(seat)) return "already-out";
    const debt = this.#debtOf(seat); // no check of the turn: pairs need not wait for each other
    if (!debt || debt.to !== receiver) return "no-gift-due";
    if (cards.length !== debt.count) return "gift-count";
    if (!this.#holds(seat, cards)) return "not-held";
    if (debt.isTribute && !this.#areHighestHeld(seat, cards)) return "wrong-tribute";
    return null;
  }

  // The workings

  #advanceTurn() {
    const topSeat = this.#topPlay.seat;
    const mayAnswer = (seat) => seat !== topSeat && !this.#lockedOut.has(seat); // nobody answers their own play
    const answerer = this.#playersAfter(this.#turn).find(mayAnswer);
    if (answerer === undefined) this.#endTrick(topSeat);
    else this.#turn = answerer;
  }

  #endTrick(winner) {
    this.#topPlay = null;
    this.#lockedOut.clear();
    // A winner who is out has nothing to lead, so the lead moves on clockwise.
    this.#turn = this.#isOut(winner) ? this.#playersAfter(winner)[0] : winner;
  }

  #goOut(seat) {
    this.#finishingOrder.push(seat);
    const stillIn = this.#playersAfter(seat);
    if (stillIn.length === 1) this.#finishingOrder.push(stillIn[0]); // the Scum does not play on
  }

  /** The other seats that are still in the hand, clockwise from the left of `seat`. */
  #playersAfter(seat) {
    const seats = [...this.#holdings.keys()];
    return [...seats.slice(seat + 1), ...seats.slice(0, seat)].filter((other) => !this.#isOut(other));
  }

  /** Not the same as holding no cards: a tribute can empty a holding for a moment. */
  #isOut(seat) {
    return this.#finishingOrder.includes(seat);
  }

  #debtOf(seat) {
    return this.#debts.find((debt) => debt.from === seat);
  }

  #holds(seat, cards) {
    const allDifferent = new Set(cards).size === cards.length; // a card is no pair with itself
    return allDifferent && cards.every((card) => this.#holdings[seat].includes(card));
  }

  /** Compares ranks alone, because the giver chooses between cards of one rank. */
  #areHighestHeld(seat, cards) {
    const bestRanks = ranksHighestFirst(this.#holdings[seat]);
    return ranksHighestFirst(cards).every((rank, index) => rank === bestRanks[index]);
  }

  #takeFrom(seat, cards) {
    this.#holdings[seat] = this.#holdings[seat].filter((card) => !cards.includes(card));
  }
}

function refuseIf(reason) {
  if (reason) throw new IllegalMove(reason);
}

module.exports = { Hand, IllegalMove, PACK, TABLE_SIZES };
