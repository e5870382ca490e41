"""Verdicts and answers as values in a program."""

import pickle
from pathlib import Path

import pytest

from president import PresidentError, beats, check, read_cards

LOGS = ["Ada 5 5, Ben 6 6", "Ada 5 5, Ben 2", "Ada banana", "rules: nonsense", "Eve 5, Fay 6", "Ada holds 5 5 5 5 5"]


@pytest.mark.parametrize("log", LOGS)
def test_a_verdict_is_a_value(log):
    verdict = check(log)
    twin = pickle.loads(pickle.dumps(verdict))
    assert (twin, hash(twin), str(twin), repr(twin)) == (verdict, hash(verdict), str(verdict), repr(verdict))
    assert [check(other) == verdict for other in LOGS] == [other == log for other in LOGS]
    assert bool(verdict) is (verdict.legal is True)


def test_an_answer_is_a_value():
    answers = [beats("6", "5"), beats("5", "6"), beats("banana", "5")]
    assert pickle.loads(pickle.dumps(answers)) == answers
    assert len(set(answers)) == 3
    assert beats(read_cards("6"), read_cards("5")) == answers[0]


@pytest.mark.parametrize("wrong", [None, 5, b"Ada 5", Path("evening.plog"), ["Ada 5"]])
def test_an_argument_of_the_wrong_type_is_named(wrong):
    for ruling in (check(wrong).ruling, beats(wrong, "5").ruling, beats("5", wrong).ruling):
        assert (ruling.code, type(wrong).__name__ in ruling.message) == ("syntax", True)
    assert check("Ada 5", 5).ruling.code == beats("6", "5", 5).ruling.code == "bad-rules"
    with pytest.raises(PresidentError):
        read_cards(wrong)
