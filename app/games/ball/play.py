"""Playing Ball Collision, or watching a move file play."""

from collections.abc import Awaitable

from app.games.ball.campaign import level_of
from app.games.ball.coach import Coach
from app.games.ball.prompts import board_prompt, moves_prompt, save_prompt
from app.keys import bind, key_for
from app.match.saved import SavedGame
from app.screens.play import REPORT, PlayScreen
from app.search.process import SearchDied
from app.seeds import fresh_seed
from rules.ball import BANK, GAME, BallSetup, BallState, Roll, run
from rules.ball.board import COLOURS
from rules.ball.endless import RECIPES, endless
from rules.session import Session
from rules.words import counted
from widgets.ball.board import Guidance

_STEP_SECONDS = 0.4
_WAYS = {"L": "left", "R": "right", "U": "up", "D": "down"}


class BallPlayScreen(PlayScreen[BallSetup, BallState, Roll]):
    BINDINGS = [
        *(
            bind(f"{move.lower()},{way}", f"move('{move}')", "Move", way.title(), f"ball.{way}")
            for move, way in _WAYS.items()
        ),
        bind("space", "pause", "Pause", "Pause the move file"),
        bind("full_stop", "step", "Step", "One move of the file"),
        bind("enter", "bank", "Bank", "Bank the score", "ball.bank"),
        REPORT,
        bind("o", "open", "", "Open a board file", "ball.open"),
        bind("m", "watch", "", "Watch a move file", "ball.watch"),
        bind("s", "save_files", "", "Save as files", "ball.save"),
    ]

    def __init__(self, sitting: SavedGame) -> None:
        super().__init__(sitting)
        self.level = level_of(self.session.setup)
        self.coach = Coach(self.session, self.thinker)
        self.script = sitting.script
        self._paused = False
        self._coaching = False
        self._advised = ""  # what is left of the last hint's route, while it is being followed
        self._hints_here = 0

    @property
    def rolled(self) -> str:
        """The moves so far, as a move file would have them."""
        return "".join(self.session.moves[: self.session.cursor]).replace(BANK, "")

    def extra(self) -> Guidance:
        route = self._advised if self._hints_here > 1 else self._advised[: self._hints_here]
        guidance = Guidance(best_lost=self.coach.best_is_lost, route=route)
        if par := self.coach.par:
            return guidance._replace(best=par.score, par=len(par.moves), proven=par.proven)
        return (
            guidance._replace(best=self.level.best, par=self.level.par) if self.level else guidance
        )

    def flashes(self, event: Roll) -> bool:
        return bool(event.points or event.bounced)

    def another(self) -> BallSetup:
        setup = self.session.setup
        difficulty = setup.title.split(" ")[-1]
        return (
            endless(fresh_seed(), difficulty)
            if setup.generated and difficulty in RECIPES
            else setup
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("pause", "step"):
            return bool(self.script)
        return super().check_action(action, parameters)

    def moved_on(self, event: Roll | None) -> None:
        followed = event is not None and self._advised.startswith(event.move)
        self._advised, self._hints_here = self._advised[1:] * followed, 0
        self._paused |= event is None and self.session.cursor < len(self.session.moves)
        self.workers.cancel_group(self, "hint")
        if not self._coaching and not self.coach.is_up_to_date:
            self._coaching = True
            self.in_background(self._consult_coach)
        self._announce(event)

    def on_mount(self) -> None:
        if self.script:
            self.set_interval(_STEP_SECONDS, self._tick)

    def action_move(self, move: str) -> None:
        self._drop_script()
        self.attempt(move)

    def action_bank(self) -> None:
        self.attempt(BANK)

    def action_pause(self) -> None:
        self._paused = not self._paused
        self._announce(None)

    def action_step(self) -> None:
        self._paused = True
        self._play_script()

    def action_hint(self) -> None:
        self._paused = True
        self._hints_here += 1
        self.say("Thinking…", "muted")
        if not any(worker.group == "hint" and not worker.is_cancelled for worker in self.workers):
            self.in_background(self._hint, group="hint")

    async def action_open(self) -> None:
        await self.app.push_screen(board_prompt(self._replace_game))

    async def action_watch(self) -> None:
        setup = self.session.setup
        await self.app.push_screen(moves_prompt(lambda _, moves: self._replace_game(setup, moves)))

    async def action_save_files(self) -> None:
        moves, page = self.rolled, self.tercet.page  # the report saves through this too
        if not moves:
            page.say("Make a move first: a move file cannot be empty.", "prompt")
            return

        def saved(folder: str) -> None:
            page.say(f"Saved board.txt, move.txt and output.txt in {folder}", "gain")

        await self.app.push_screen(save_prompt(run(self.session.setup.board, moves), saved))

    def _replace_game(self, setup: BallSetup, script: str = "") -> Awaitable[None]:
        return self.tercet.open(
            SavedGame(self.store, Session(GAME, setup), script=script), replacing=1
        )

    def _tick(self) -> None:
        if self.is_active and not self._paused:
            self._play_script()

    def _play_script(self) -> None:
        if self.session.cursor < len(self.script) and not self.session.outcome:
            self.attempt(self.script[self.session.cursor])

    def _drop_script(self) -> None:
        if self.script:
            self.script = ""
            self.key_bar.redraw()

    async def _consult_coach(self) -> None:
        try:
            await self.coach.catch_up()
        except SearchDied:
            return  # the game goes on without a par, and `_coaching` stays set
        self._coaching = False
        self.show()
        if self.coach.best_is_lost and not self.session.outcome:
            self.say("The best score is out of reach now. Undo gets it back.", "muted")

    async def _hint(self) -> None:
        proven = ""
        if not self._advised:
            try:
                best = await self.coach.best_from(self.session.view)
            except SearchDied:
                self.say("No hint: the thinking process keeps stopping.", "loss")
                return
            self._advised, proven = best.moves, "" if best.proven else " (best found, not proven)"
        self.assist()
        if not self._advised:
            self.say(f"Hint: bank now. Nothing left is worth its price{proven}.")
        elif self._hints_here == 1:
            way, key = _WAYS[self._advised[0]], key_for(self, "hint")
            self.say(f"Hint: go {way}{proven}. {key} again shows the route.")
        else:
            more = "…" * (len(self._advised) > 60)
            self.say(f"Hint, {counted(len(self._advised), 'move')}: {self._advised[:60]}{more}")
        self.show()

    def _announce(self, roll: Roll | None) -> None:
        cursor = self.session.cursor
        if self.script and cursor >= len(self.script):
            self.say("The move file has ended. Play on, or bank the score.", "prompt")
        elif self.script:
            state = "Paused" if self._paused else "Watching"
            coming = " ".join(self.script[cursor : cursor + 12])
            self.say(f"{state}: move {cursor} of {len(self.script)}. Next: {coming}")
        elif roll and roll.bounced:
            self.say(
                "The wall bounced you back."
                if roll.origin != roll.target
                else "Walls on both sides: you stay."
            )
        elif self.level and self.level.guidance:
            self.say(self.level.guidance, "prompt")
        elif roll and roll.points:
            self.say(
                f"{COLOURS[roll.hit].title()}: {roll.points:+}",
                "gain" if roll.points > 0 else "loss",
            )
        elif cursor:
            self.say("")
        else:
            board, moves, save = (key_for(self, it) for it in ("open", "watch", "save_files"))
            files = f"{board} opens a board, {moves} a move file, {save} saves."
            self.say(f"Take the reds and yellows. {files}", "muted")


SCREEN = BallPlayScreen
