"""Registers the step vocabulary with pytest-bdd. Each step is checked as soon as it is read."""

import inspect

import pytest
from pytest_bdd import parsers, step

from president.spec.case import Case
from president.spec.facts import mismatches
from president.spec.steps import STEPS


@pytest.fixture
def case():
    return Case()


def register(pattern, action):
    def run(case, **parts):
        action(case, **parts)

    # pytest-bdd hands a step the arguments that its signature names.
    names = ["case", *pattern.groupindex]
    run.__signature__ = inspect.Signature(
        [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
    )
    step(parsers.re(pattern.pattern), stacklevel=2)(run)


for pattern, action in STEPS.items():
    register(pattern, action)


def pytest_bdd_after_step(request, step):
    if step.type == "then":
        checkpoint = request.getfixturevalue("case").checkpoint()
        if found := mismatches(checkpoint):
            pytest.fail("\n".join([f"line {step.line_number}: {step.name}", checkpoint.log, *found]), pytrace=False)


def pytest_bdd_apply_tag():
    """Tags are ids and labels, not pytest marks."""
    return True
