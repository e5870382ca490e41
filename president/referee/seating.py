"""Who is at the table: as the log states it, or as it has to be assumed."""

import re
from itertools import combinations, pairwise

from president.english import listing
from president.errors import BadSetup, BadSyntax, PresidentError, TooLarge
from president.notation.builder import clean_name
from president.notation.entries import MAX_NAMES, MOVES, Entry
from president.referee.newcomers import STARTS_A_MOVE, Newcomers, question
from president.spelling import did_you_mean, quote

USUAL_TABLES = (("Ada", "Ben", "Cho", "Dee"), ("A", "B", "C", "D"))
_TOO_MANY = f"A log may name at most {MAX_NAMES} players."
NAME_LISTS = ("previous", "finished", "dealer", "result")


class Seating:
    def __init__(self, entries: list[Entry], text: str) -> None:
        self._spoken = set(map(str.casefold, {entry.name for entry in entries}))
        stated = next((entry for entry in entries if entry.action.kind == "players"), None)
        self.assumed = stated is None
        self.players = self._stated(stated) if stated else self._inferred(entries, text)
        self._by_key = {name.casefold(): name for name in self.players}

    def player(self, name: str) -> str:
        """The player of that name, in whatever letter case."""
        found = self._by_key.get(name.casefold())
        if found is None:
            hint = did_you_mean(name, self.players) or f" The players are {', '.join(self.players)}."
            raise BadSetup(f"{quote(name)} is not at the table.{hint}")
        return found

    def assumption(self) -> str:
        alike = [(a, b) for a, b in combinations(self.players, 2) if sorted(a.casefold()) == sorted(b.casefold())]
        slips = "".join(f" (is {b} a slip for {a}?)" for a, b in alike)
        return f"the players are {listing(self.players)}, in that order{slips}"

    def listed(self, entry: Entry) -> list[str]:
        """The players that a header lists."""
        whole = self._by_key.get(entry.action.text.casefold())
        return [whole] if whole else [self.player(name) for name in self._names(entry)]

    def _names(self, entry: Entry) -> list[str]:
        text = entry.action.text
        if text.casefold() in self._spoken and text:
            return [text]
        parts = re.split(",| and | & ", text) if "," in text else re.sub(" (and|&) ", " ", text).split()
        try:
            if len(parts) > MAX_NAMES:
                raise TooLarge(_TOO_MANY)
            return [clean_name(part) for part in parts if part.strip()]
        except PresidentError as error:
            raise error.at(entry.start, entry.end - entry.start) from None

    def _stated(self, entry: Entry) -> tuple[str, ...]:
        names = self._names(entry)
        where = entry.start, entry.end - entry.start
        if len({name.casefold() for name in names}) < len(names):
            raise BadSetup("Two players have the same name.").at(*where)
        moves = [name for name in names[1:] if STARTS_A_MOVE.match(name) and name.split()[0] in names[0].split()]
        if moves and not STARTS_A_MOVE.match(names[0]) and names[0][-1].isalpha():
            raise BadSyntax("A header runs to the end of its line. End it with ; before the first move.").at(*where)
        return tuple(names)

    def _inferred(self, entries: list[Entry], text: str) -> tuple[str, ...]:
        first_seen: Newcomers = {}
        # The dealer and those already out say nothing about the order of play, so they come last.
        late = [entry for entry in entries if entry.action.kind in ("dealer", "finished")]
        for entry in [each for each in entries if each.action.kind not in ("dealer", "finished")] + late:
            kind, other = entry.action.kind, entry.action.text
            for name in self._names(entry) if kind in NAME_LISTS else (entry.name, other if kind == "gives" else ""):
                if name and name.casefold() not in first_seen:
                    first_seen[name.casefold()] = name, entry
                    if len(first_seen) > MAX_NAMES:
                        raise TooLarge(_TOO_MANY).at(entry.start, entry.end - entry.start)
        for table in USUAL_TABLES:
            if first_seen.keys() <= {name.casefold() for name in table}:
                return table
        question(first_seen, entries, self._spoken, text, USUAL_TABLES[0])
        names = [name for name, _ in first_seen.values()]
        moves = [entry for entry in entries if entry.action.kind in MOVES]
        first = names[0].casefold()
        closed = any(b.name.casefold() == first != a.name.casefold() != "" for a, b in pairwise(moves))
        complete = closed or any(entry.action.kind == "previous" for entry in entries)
        spare = (f"Seat {number}" for number in range(len(names) + 1, 9) if f"seat {number}" not in first_seen)
        return (*names, *(next(spare) for _ in range(0 if complete else 4 - len(names))))
