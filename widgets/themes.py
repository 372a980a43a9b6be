"""The themes. Every colour has a name here, used alike by stylesheets and by inks."""

from textual.theme import Theme

_BALLS = {
    "red": "#ef4444",
    "yellow": "#facc15",
    "black": "#000000",
    "white": "#ffffff",
    "gray": "#7c8291",
    "pink": "#b9829b",
    "orange": "#b5763c",
    "dark-blue": "#3560c8",
    "light-blue": "#6c9fbd",
    "fuchsia": "#9c4a9c",
    "navy": "#16207a",
}
# Backgrounds stay close enough to the paper that with 16 colours they fall back to it.
_DARK = _BALLS | {
    "paper": "#0e1018",
    "tile": "#1e2232",
    "felt": "#222634",
    "wall": "#66739e",
    "faint": "#606880",
    "muted": "#949cb5",
    "plain": "#e3e7f3",
    "gain": "#5fdc8b",
    "loss": "#ff6b78",
    "info": "#5ad4e6",
    "prompt": "#ffd866",
    "mystery": "#c49bff",
    "p1": "#62b0ff",
    "p2": "#ff9552",
}
_LIGHT = _BALLS | {
    "paper": "#faf8f2",
    "tile": "#ebe7db",
    "felt": "#dedacb",
    "wall": "#737e9f",
    "faint": "#9096a6",
    "muted": "#5d6478",
    "plain": "#1d2130",
    "gain": "#127a3d",
    "loss": "#c2222f",
    "info": "#08738a",
    "prompt": "#8f6200",
    "mystery": "#7a3fd0",
    "p1": "#1560c4",
    "p2": "#c24e00",
    "yellow": "#e8b400",
}
# After Okabe and Ito's palette: no meaning rests on telling red from green.
_COLOUR_BLIND = _DARK | {
    "gain": "#56b4e9",
    "loss": "#f07a28",
    "info": "#a9dcf5",
    "prompt": "#f0e442",
    "mystery": "#e08fbe",
    "p1": "#3f9fe8",
    "p2": "#e69f00",
    "red": "#d55e00",
    "yellow": "#f0e442",
    "orange": "#8f7a5a",
}


def _theme(name: str, colours: dict[str, str], *, dark: bool) -> Theme:
    return Theme(
        name=name,
        primary=colours["info"],
        accent=colours["prompt"],
        success=colours["gain"],
        warning=colours["prompt"],
        error=colours["loss"],
        foreground=colours["plain"],
        background=colours["paper"],
        surface=colours["tile"],
        panel=colours["tile"],
        dark=dark,
        variables=colours,
    )


THEMES = {
    theme.name: theme
    for theme in (
        _theme("dark", _DARK, dark=True),
        _theme("light", _LIGHT, dark=False),
        _theme("colour-blind", _COLOUR_BLIND, dark=True),
    )
}
