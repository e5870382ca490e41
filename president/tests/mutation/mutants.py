"""The engine's mutants, made by mutmut's operators.

mutmut's own runner leaves out properties, decorated functions and module-level tables, and many rules live there.
"""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

# Each string is spoilt once: changing its case as well would count one kill three times.
OPERATORS = [
    (kind, mutate) for kind, name, mutate in mutation_operators if name not in ("string.lower", "string.upper")
]


class Mutant(NamedTuple):
    path: Path
    function: str  # whose body it is in, if any
    statement: range  # of lines
    line: int
    start: int
    old: str
    new: str
    is_help: bool

    def source(self):
        text = self.path.read_text("utf-8")
        return text[: self.start] + self.new + text[self.start + len(self.old) :]

    def __str__(self):
        old, new = (" ".join(text.split()) for text in (self.old, self.new))
        return f"{self.path.name}:{self.line} {self.function}: {old}  ->  {new}"


def mutants_of(path):
    text = path.read_text("utf-8")
    wrapper = MetadataWrapper(cst.parse_module(text))
    lines, spans = wrapper.resolve(PositionProvider), wrapper.resolve(WhitespaceInclusivePositionProvider)
    starts = [0, 0, *(at + 1 for at, character in enumerate(text) if character == "\n")]
    for node, parents in _walk(wrapper.module, ()):
        for mutated in (each for kind, mutate in OPERATORS if isinstance(node, kind) for each in mutate(node)):
            start, end = (starts[at.line] + at.column for at in (spans[node].start, spans[node].end))
            statement = lines[next(each for each in reversed(parents) if isinstance(each, cst.BaseStatement))]
            yield Mutant(
                path,
                _function(parents),
                range(statement.start.line, statement.end.line + 1),
                spans[node].start.line,
                start,
                text[start:end],
                wrapper.module.code_for_node(mutated),
                _is_help(node, parents),
            )


def _walk(node, parents):
    if not isinstance(node, cst.Annotation | cst.Decorator):
        yield node, parents
        for child in node.children:
            yield from _walk(child, (*parents, node))


def _function(parents):
    names = []
    for node, child in pairwise(parents):
        if isinstance(node, cst.ClassDef | cst.FunctionDef):
            names.append(node.name.value)
        if isinstance(node, cst.FunctionDef):
            return ".".join(names) if child is node.body else ""
    return ""


def _is_help(node, parents):
    """How the name of a play is put into words."""
    is_phrase = m.matches(parents[-1], m.DictElement(value=m.SimpleString())) and node is parents[-1].value
    return bool(re.fullmatch(r"PlayName\._?as_\w+", _function(parents))) or (is_phrase and " " in node.value)
