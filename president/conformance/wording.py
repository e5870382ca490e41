"""Replies and faults in plain words."""

from collections.abc import Iterator, Sequence

from president.cards import Move
from president.catalogue.titles import rule_titles
from president.conformance import oracle
from president.conformance.faults import Fault
from president.conformance.oracle import NAMES
from president.conformance.protocol import Case, Reply
from president.conformance.shrink import Mismatch
from president.english import listing
from president.referee.report import Line
from president.referee.verdict import check
from president.spelling import printable

MOST_MOVES_SHOWN = 6


def cases(count: int) -> str:
    return f"{count:,} case{'s' * (count != 1)}"


def shown_command(command: str) -> str:
    """Safe to print. Tabs and line ends stay, as they are inside quotes and the command needs them."""
    return "".join(each if each in "\t\n" else printable(each) for each in command)


def fault_lines(fault: Fault) -> Iterator[Line]:
    expected, actual = contrast(fault.shortest)
    yield "illegal", f"{fault.rule}: {rule_titles()[fault.rule]} ({cases(len(fault.items))})"
    yield from (("", f"    {line}") for line in fault.log.splitlines())
    yield "", f"  Expected: {expected}"
    yield "", f"  Actual:   {actual}"


def in_one_line(found: Mismatch) -> str:
    return "Expected: {} Actual: {}".format(*contrast(found))


def contrast(found: Mismatch) -> tuple[str, str]:
    """What should have happened, and what did."""
    case, expected, actual, symptom = found
    if symptom == "moves":
        missing, illegal = oracle.misfit_moves(case, expected, actual)
        wrongs = [f"leaves out {_moves(missing)}"] * bool(missing) + [f"has {_moves(illegal)}"] * bool(illegal)
        told = "No legal_moves." if actual.legal_moves is None else f"The list {' and '.join(wrongs)}."
        return f"{NAMES[expected.to_move or 0]} may choose from {_moves(expected.legal_moves or ())}.", told
    if symptom == "code":
        return f"The code is {expected.code}.", f"The code is {actual.code}." if actual.code else "No code."
    if symptom == "scores":
        return _scores(expected), _scores(actual)
    ours, theirs = (_outcome(case, reply, symptom) for reply in (expected, actual))
    ruling = check(oracle.write_case_log(case)).ruling if expected.accepted < len(case.moves) else None
    return f"{_judged(case, expected)} {ruling.message}" if ruling else ours, theirs


def _outcome(case: Case, reply: Reply, symptom: str) -> str:
    if reply.error is not None:
        return f"An error: {reply.error}"
    if reply.finish:
        state = f"The hand is over, in the order {', '.join(NAMES[seat] for seat in reply.finish)}."
    elif reply.to_move is None:
        state = "Nobody is to move, and there is no finishing order."
    else:
        has_begun = case.leader is not None or oracle.play(case).game.terms.top
        role = "lead" if reply.leading else "answer" if has_begun else "move"
        state = f"{NAMES[reply.to_move]} is to {role}."
    return f"{_judged(case, reply)} {state}" if case.moves and symptom in ("accepted", "refused", "error") else state


def _judged(case: Case, reply: Reply) -> str:
    turn = case.moves[min(reply.accepted, len(case.moves) - 1)]
    verdict = "accepted" if reply.accepted == len(case.moves) else "refused"
    return f'"{NAMES[turn.seat]} {oracle.as_move(turn)}" is {verdict}.'


def _moves(moves: Sequence[Move]) -> str:
    shown = [str(move) for move in moves[:MOST_MOVES_SHOWN]]
    return listing(shown + [f"{len(moves) - len(shown)} more"] * (len(moves) > len(shown)))


def _scores(reply: Reply) -> str:
    return f"The scores, by seat, are {', '.join(map(str, reply.scores))}." if reply.scores else "No scores."
