"""The lesson of a player's first game."""

from collections.abc import Callable

from textual.content import Content
from textual.widgets import Static

from app.play.spec import Hint
from app.store.notes import Lessons
from widgets.text import text


class Lesson(Static):
    """Keeps the player's next task, and offers to end the lesson. The screen words the task.

    `next_task` returns what to do next in the game with that `key`, or None if all is taught.
    """

    DEFAULT_CSS = "Lesson { height: 1; text-align: center; color: $muted; link-color: $muted; }"

    def __init__(self, lessons: Lessons, key: str, next_task: Callable[[], Hint | None]) -> None:
        super().__init__()
        self._lessons, self._key, self._next_task = lessons, key, next_task
        self.is_over = False

    def render(self) -> Content:
        return text("End the lesson").stylize("@click=screen.end_lesson")

    def advance(self) -> Hint | None:
        """Return the task for the position as it is now. With none left, the lesson ends."""
        task = None if self.is_over else self._next_task()
        if task is None:
            self.end()
        return task

    def end(self) -> None:
        if not self.is_over:
            self._lessons.end(self._key)
            self.is_over, self.display = True, False
