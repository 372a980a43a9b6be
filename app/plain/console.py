"""Reading and printing lines, and asking questions."""

import re
import sys
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from typing import TypeVar

from app.store import Store
from rules.game import TercetError
from rules.share import MAX_CODE_LENGTH
from rules.words import printable, sentence

T = TypeVar("T")

HELP, QUIT, BACK = ("help", "h", "?"), ("quit", "q", "exit"), ("menu", "m", "back")
_LONGEST_LINE = MAX_CODE_LENGTH + 1000
_SPOKEN = str.maketrans({"★": "", "…": "...", "·": "-"})


class Quit(Exception):
    """The player has quit, or the input has ended."""


class BackToMenu(Exception):
    """The player has asked for the menu."""


class Console:
    """Standard input and output. It also passes on what the store has to say."""

    def __init__(self, store: Store) -> None:
        self._database, self._told_problem = store.database, ""

    def say(self, *lines: str) -> None:
        """Print each line that is not empty. The terminal wraps them."""
        for line in filter(None, lines):
            spoken = re.sub(r"(?<= )/(?=\d\b)", "divide by ", printable(line).translate(_SPOKEN))
            print(" ".join(spoken.split()), flush=True)

    def quote(self, text: str) -> None:
        """Print text with its lines and spaces as they are, such as a board or a share code."""
        print(*map(printable, text.splitlines()), sep="\n", flush=True)

    def read(self) -> str:
        """Return the next line, stripped. Raises `Quit` at the end of the input."""
        while True:
            self._tell_of_store()
            line = _edited_line() if sys.stdin.isatty() else _piped_line()
            if len(line) < _LONGEST_LINE:
                return line.strip()
            self.say("That line is too long.")

    def confirm(self, question: str, *also_yes: str) -> bool:
        self.say(f"{question} Type y for yes, or n for no.")
        return self.read().lower() in ("y", "yes", *also_yes)

    def ask_to_quit(self) -> None:
        """Raise `Quit` if the player confirms it."""
        kept = "Games are not being saved." if self._database.problem else "Your games are saved."
        if self.confirm(f"Quit? {kept}", *QUIT):
            raise Quit
        self.say("Not quitting.")

    def ask(
        self,
        question: str,
        read: Callable[[str], T],
        *choices: str,
        brief: bool = False,
        asks_again: Container[str] = (*HELP, "look"),
    ) -> T:
        """Ask until `read` accepts the answer, and return its result. It may raise `TercetError`.

        `choices` are printed for a word of `asks_again`, and unless `brief` under the question too.
        """
        self.say(question, *([] if brief else choices))
        while True:
            answer = self.read()
            if answer.lower() in QUIT:
                self.ask_to_quit()
            elif answer.lower() in BACK:
                raise BackToMenu
            elif answer.lower() in asks_again:
                self.say(question, *choices, "You can also type menu, or quit.")
            else:
                try:
                    return read(answer)
                except TercetError as error:
                    self.say(sentence(str(error)))

    def choose(
        self,
        question: str,
        options: Mapping[T, str],
        default: T | None = None,
        *,
        brief: bool = False,
    ) -> T:
        """Ask for one of the options, by its number or by the start of its text."""
        numbered = {str(number): it for number, it in enumerate(options, 1)}
        usual = next((number for number, it in numbered.items() if it == default), "")

        def read(answer: str) -> T:
            if (number := answer or usual) in numbered:
                return numbered[number]
            named = [it for it, text in options.items() if text.lower().startswith(answer.lower())]
            if len(answer) > 2 and named:
                return named[0]
            raise TercetError(f"type a number from 1 to {len(options)}, or help to hear them again")

        how = f"Type a number, or press Enter for {usual}." if usual else "Type a number."
        how = "Type a number, or help to hear the choices." if brief else how
        lines = (f"{number}. {options[it]}" for number, it in numbered.items())
        return self.ask(f"{question} {how}", read, *lines, brief=brief)

    def _tell_of_store(self) -> None:
        database = self._database
        database.catch_up()
        while database.notices:
            self.say(database.notices.pop(0))
        if database.problem != self._told_problem and database.problem:
            self.say(sentence(f"Games are not being saved: {database.problem}"))
        self._told_problem = database.problem


def _edited_line() -> str:
    """Read a line from the terminal, with its editing keys. Raises `Quit` at the end."""
    with suppress(ImportError):  # Windows has none, and its console edits lines itself
        import readline  # noqa: F401 - importing it makes `input` use it
    try:
        return input()
    except EOFError:
        raise Quit from None


def _piped_line() -> str:
    """Read a line, dropping what is past `_LONGEST_LINE`. Raises `Quit` at the end."""
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise Quit
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line
