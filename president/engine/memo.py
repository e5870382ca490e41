"""Memo tables that share one bound, so that no mix of rule sets can fill the memory."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

MAX_ENTRIES = 250_000


class Memo(dict[Key, Value]):
    """A dict that works out missing values. A hit costs no Python call, unlike `lru_cache`."""

    __slots__ = ("_compute",)
    _entries: ClassVar[list["Memo[Any, Any]"]] = []

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        entries = self._entries
        if len(entries) >= MAX_ENTRIES:
            for memo in entries:
                memo.clear()
            entries.clear()
        entries.append(self)
        self[key] = value
        return value
