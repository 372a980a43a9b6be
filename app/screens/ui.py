"""`GameUI`: what the shared screens need in order to show a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic

from textual.screen import Screen

from app.help import Help
from app.play.spec import AnySpec, GameSpec
from rules.explanation import Explanation
from rules.game import SetupT, StateT
from rules.session import EventT, Session
from widgets.frame import Board, Frame, Panel
from widgets.lines import Line


class GameUI(Generic[SetupT, StateT, EventT]):
    """A game's screens and widgets. Its folder's `ui` has an instance, named `UI`.

    A game sets the attributes that have no value here, and implements `history_line`.
    """

    game: GameSpec[SetupT, StateT, EventT]
    setup_screen: Callable[..., Screen[None]]
    """A subclass of `SetupPage`."""
    play_screen: Callable[..., Screen[None]]
    """A subclass of `PlayScreen`."""
    report_screen: Callable[..., Screen[None]]
    """`ReportScreen`, or a subclass that adds a chart."""
    board: type[Board[StateT, EventT, Any]]
    score: type[Panel[StateT, EventT, Any]]
    has_wide_panels = False
    """Set this to widen the side panels, at the cost of the board."""

    def history_line(self, event: EventT, number: int, width: int) -> Line:
        """Return the row for one move in the list of moves. The first move has number 1."""
        raise NotImplementedError

    def sample(self) -> Frame[StateT, EventT, Any]:
        """Return a position for the menu's preview."""
        return self.frame_of(Session(self.game.rules, self.game.rules.challenge("sample")), "")

    def is_notable(self, event: EventT) -> bool:
        """Return whether a move stays in the list of moves once that is long."""
        return True

    def controls(self, setup: SetupT) -> Sequence[str]:
        """Return sentences for the help on how to play by mouse and by keys."""
        return ()

    def touch_controls(self, setup: SetupT) -> Sequence[str]:
        """Return sentences for the help on how to play on a touch screen."""
        return ()

    def legend(self) -> Sequence[tuple[Line, str]]:
        """Return each symbol on the board with its meaning, the most important first."""
        return ()

    def needs_full_height(self, setup: SetupT) -> bool:
        """Return whether a low window should give the board its title bar and message line too."""
        return False

    def extra_panels(self, setup: SetupT) -> Sequence[Panel[StateT, EventT, Any]]:
        """Return new widgets to place above the score panel, such as a puzzle's moves left."""
        return ()

    def board_title(self, setup: SetupT) -> str:
        """Return the title for the board's border."""
        level = self.game.level_of(setup)
        return f"{level.title} · {level.name}" if level else self.game.setting_name(setup)

    def followed_seats(self, setup: SetupT) -> tuple[int, ...]:
        """Return the seats whose pieces a scrolling board keeps in view."""
        return (0,)

    # Built on the above. A game does not override these.

    def help_for(self, setup: SetupT, is_touch: bool) -> Help:
        """Return the help for a set-up, with the controls and the legend."""
        title, goal, rules, _ = self.game.help_for(setup)
        controls = self.touch_controls(setup) if is_touch else self.controls(setup)
        return Help(title, goal, [*rules[:2], *controls, *rules[2:]], self.legend())

    def frame_of(
        self, session: Session[SetupT, StateT, EventT], player: str, cursor: int | None = None
    ) -> Frame[StateT, EventT, Any]:
        """Return the frame for the game as it stands, or as it stood after `cursor` moves."""
        events = session.events
        shown = len(events) if cursor is None else cursor
        return Frame(
            session.view_at(shown),
            events[:shown],
            events[shown:],
            self.game.names(session.setup, player),
            self.followed_seats(session.setup),
            session.outcome is not None and shown == len(events),
            session.failures if cursor is None else sum(each.failed for each in events[:shown]),
        )

    def frame_explaining(
        self, session: Session[SetupT, StateT, EventT], player: str, why: Explanation
    ) -> Frame[StateT, EventT, Any]:
        """Return the position before an explained move, with its marks and the line from there."""
        frame = self.frame_of(session.with_moves(why.line), player, why.at)
        return replace(frame, marks=why.marks, key_move=why.at, shows_line=True, followed_seats=())


AnyUI = GameUI[Any, Any, Any]


def ui_of(game: AnySpec) -> AnyUI:
    """Return a game's `GameUI`. Its code is loaded when it is first needed, for a quick launch."""
    ui: AnyUI = game.part("ui").UI
    return ui
