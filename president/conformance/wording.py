"""Replies and faults in plain words."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence

from president.cards import RANKS, Move, spell
from president.catalogue.titles import rule_titles
from president.conformance import oracle
from president.conformance.faults import Fault
from president.conformance.mismatch import Mismatch
from president.conformance.protocol import Case, Reply, SeatMove
from president.english import SEAT_NAMES, listing, rank_name, tallied
from president.referee.report import Line
from president.referee.verdict import check
from president.spelling import printable

MOST_MOVES_SHOWN = 6


def cases(count: int) -> str:
    return tallied(count, "case")


def command_line(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def shown_command(command: str) -> str:
    """Safe to print. Tabs and line ends stay, as they are inside quotes and the command needs them."""
    return "".join(each if each in "\t\n" else printable(each) for each in command)


def fault_lines(fault: Fault) -> Iterator[Line]:
    yield "illegal", f"{fault.rule}: {rule_titles()[fault.rule]} ({cases(len(fault.items))})"
    yield from log_lines(fault.log)
    yield from _contrast_lines(fault.shortest, _instead(fault))
    for move in fault.shortest.case.moves:
        if list(move.cards) != sorted(move.cards):
            yield "", f"  Order:    {SEAT_NAMES[move.seat]}'s cards are sent as {spell(move.cards)}."
    others = [*dict.fromkeys(_variant_text(each.shortest) for each in fault.variants)]
    for at, text in enumerate(others[:MOST_MOVES_SHOWN]):
        yield "", f"  {'' if at else 'Also:':10}{text}"
    if len(others) > MOST_MOVES_SHOWN:
        yield "", f"  {'':10}and {len(others) - MOST_MOVES_SHOWN:,} more"
    if fault.rank:
        advice = f"If your game has a rule of its own for them, --except any-{fault.rank} sets it aside."
        yield "", f"  Rank:     Several faults come with {rank_name(RANKS.index(fault.rank), 2)}. {advice}"
    if fault.further:
        yield "", "  Further on it goes wrong in another way, which may have a cause of its own:"
        yield from log_lines(oracle.write_case_log(fault.further.case))
        yield from _contrast_lines(fault.further)


def _variant_text(found: Mismatch) -> str:
    return f"{moves_text(found.case)}. Actual: {contrast(found)[1]}"


def _contrast_lines(found: Mismatch, more: str = "") -> list[Line]:
    expected, actual = contrast(found)
    return [("", f"  Expected: {expected}"), ("", f"  Actual:   {actual}{more}")]


def log_lines(log: str) -> Iterator[Line]:
    return (("", f"    {line}") for line in log.splitlines())


def moves_text(case: Case) -> str:
    """Its last moves, on one line."""
    outs = oracle.play(case).game.record.last_moves()
    moves = [f"{_named(move)} out" if count in outs else _named(move) for count, move in enumerate(case.moves, 1)]
    shown = ", ".join(moves[-MOST_MOVES_SHOWN:]) or "the deal"
    return f"…, {shown}" if len(case.moves) > MOST_MOVES_SHOWN else shown


def in_one_line(fault: Fault) -> str:
    expected, actual = contrast(fault.shortest)
    return f"Expected: {expected} Actual: {actual}{_instead(fault)}"


def _instead(fault: Fault) -> str:
    note = fault.shortest.actual.note
    taken = f' It takes "{_named(fault.instead)}" instead.' if fault.instead else ""
    return f"{taken} It says: {note}" if note else taken


def _named(move: SeatMove) -> str:
    return f"{SEAT_NAMES[move.seat]} {oracle.as_move(move)}"


def contrast(found: Mismatch) -> tuple[str, str]:
    """What should have happened, and what did."""
    case, expected, actual, symptom = found
    if symptom == "moves":
        missing, illegal = oracle.misfit_moves(case, expected, actual)
        wrongs = [f"{verb} {_moves(moves)}" for verb, moves in (("leaves out", missing), ("has", illegal)) if moves]
        told = "No legal_moves." if actual.legal_moves is None else f"The list {' and '.join(wrongs)}."
        return f"{SEAT_NAMES[expected.to_move or 0]} may choose from {_moves(expected.legal_moves or ())}.", told
    if symptom == "code":
        return f"The code is {expected.code}.", f"The code is {actual.code}." if actual.code else "No code."
    if symptom == "scores":
        return _scores(expected), _scores(actual)
    ours, theirs = (_outcome(case, reply, symptom) for reply in (expected, actual))
    ruling = check(oracle.write_case_log(case)).ruling if expected.accepted < len(case.moves) else None
    return f"{_judged(case, expected)} {ruling.message}" if ruling else ours, theirs


def outcome_text(case: Case, can: frozenset[str]) -> str:
    """How a case ends on our engine."""
    reply = oracle.answer(case, can)
    ending = _outcome(case, reply, "accepted")
    return f"{ending} {_scores(reply)}" if reply.scores else ending


def _outcome(case: Case, reply: Reply, symptom: str) -> str:
    if reply.error is not None:
        return f"An error: {reply.error}"
    if reply.finish:
        state = f"The hand is over, in the order {', '.join(SEAT_NAMES[seat] for seat in reply.finish)}."
    elif reply.to_move is None:
        state = "Nobody is to move, and there is no finishing order."
    else:
        game = oracle.play(case).game
        is_plain = (case.leader is not None or game.terms.top) and not game.debts
        role = "lead" if reply.leading else "answer" if is_plain else "move"
        state = f"{SEAT_NAMES[reply.to_move]} is to {role}."
    return f"{_judged(case, reply)} {state}" if case.moves and symptom in ("accepted", "refused", "error") else state


def _judged(case: Case, reply: Reply) -> str:
    move = case.moves[min(reply.accepted, len(case.moves) - 1)]
    verdict = "accepted" if reply.accepted == len(case.moves) else "refused"
    return f'"{_named(move)}" is {verdict}.'


def _moves(moves: Sequence[Move]) -> str:
    shown = [str(move) for move in moves[:MOST_MOVES_SHOWN]]
    return listing([*shown, f"{len(moves) - len(shown)} more"] if len(moves) > len(shown) else shown)


def _scores(reply: Reply) -> str:
    return f"The scores, by seat, are {', '.join(map(str, reply.scores))}." if reply.scores else "No scores."
