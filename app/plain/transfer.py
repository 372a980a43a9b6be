"""Export and import in plain mode."""

from datetime import date

from app import files
from app.plain.context import Context
from app.play import transfer


def move_progress(context: Context) -> None:
    """Ask whether to export or to import, and with which file."""
    store, console = context.store, context.console
    name = transfer.file_name(date.today())

    def write(typed: str) -> str:
        return transfer.export_to_choice(store, name, files.typed_path(typed or name))

    def read(typed: str) -> str:
        progress = transfer.read_file(files.typed_path(typed))
        return transfer.import_progress(store, context.opener.games, progress)

    options = {
        write: "Export your progress to a file, for another device.",
        read: "Import progress from a file. Nothing that is here is lost.",
    }
    question = "The other settings need the full screen. Export or import? Type menu for neither."
    action = console.choose(question, options)
    usual = f"or press Enter for {name}" if action is write else "or menu"
    console.say(console.ask(f"Type the file's path, {usual}.", action))
