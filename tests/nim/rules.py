"""The rules, against the plain `Game` interface. A real game has them in `rules`."""

from typing import NamedTuple

from rules.game import IllegalMove, MalformedMove, Outcome, Summary, field


class Take(NamedTuple):
    revealed: bool = False
    failed: bool = False


class Nim:
    key, title, score_name = "nim", "Nim", "sticks"

    def start(self, sticks):
        return sticks

    def legal_moves(self, sticks):
        return ["1"] if sticks else []

    def play(self, sticks, move):
        if move != "1":
            raise MalformedMove("the only move is 1")
        if not sticks:
            raise IllegalMove("the heap is empty")
        return sticks - 1, Take()

    def outcome(self, sticks):
        return None if sticks else Outcome("empty", 0)

    def view(self, sticks):
        return sticks

    def summarise(self, setup, sticks, failures):
        result = "unfinished" if sticks else "won"
        return Summary(f"a heap of {setup}", result, setup - sticks, setup, setup)

    def challenge(self, seed):
        return 7

    def write_setup(self, sticks):
        return {"sticks": sticks}

    def read_setup(self, data):
        return field(data, "sticks", int)


GAME = Nim()
