// Lets the conformance kit play on president.js: one line of JSON in, one line out. Run as `node adapter.js`.
"use strict";
const readline = require("node:readline");
const { Hand, IllegalMove, TABLE_SIZES } = require("./president.js");

const EXTRAS = ["codes", "legal-moves", "first-lead", "exchange", "scores"];
const GREETING = { rules: "standard", players: TABLE_SIZES, can: EXTRAS };

function setUp({ hands, leader, previous }) {
  if (leader !== null) return new Hand(hands, leader);
  return previous ? Hand.after(previous, hands) : Hand.first(hands);
}

function runCase(request) {
  const hand = setUp(request);
  const reply = { accepted: 0 };
  try {
    for (const [seat, cards, receiver] of request.moves) {
      if (receiver !== undefined) hand.give(seat, cards, receiver);
      else if (cards.length === 0) hand.pass(seat);
      else hand.play(seat, cards);
      reply.accepted += 1;
    }
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error; // a bug must not pass for a refusal
    reply.code = error.reason;
  }
  Object.assign(reply, { to_move: hand.seatToMove, leading: hand.awaitsLead });
  if (hand.isOver) Object.assign(reply, { finish: hand.finishingOrder, scores: hand.points });
  if (request.list_moves) reply.legal_moves = hand.legalMoves();
  return reply;
}

function answer(line) {
  try {
    const request = JSON.parse(line);
    return request.hello ? GREETING : runCase(request);
  } catch (error) {
    return { error: String(error) };
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => console.log(JSON.stringify(answer(line))));
