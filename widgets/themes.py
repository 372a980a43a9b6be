"""The themes. Each colour is a named variable, used by both stylesheets and line styles."""

from textual.theme import Theme

_BALLS = {"red": "#ef4444", "yellow": "#facc15", "black": "#000000", "white": "#ffffff"}
_BALLS |= {"charcoal": "#46484f", "pit-text": "#b4b9c9"}  # the black ball, and the label of a hole
# The seven balls that score nothing are drawn as tinted letters, so these must be legible as text.
_IDLE_BALLS = ("gray", "pink", "orange", "dark-blue", "light-blue", "fuchsia", "navy")
_IDLE_ON_DARK = ("#8a90a0", "#b98aa0", "#b5865a", "#6480c8", "#7ca6bf", "#a872b0", "#7476b8")
_IDLE_ON_LIGHT = ("#737887", "#a8657f", "#9c6a38", "#3f5aa0", "#4d7f9c", "#8f4f96", "#3a3f80")
# Background colours are close to `paper`, so that a 16-colour terminal shows them as `paper`.
_DARK = {
    **_BALLS,
    **dict(zip(_IDLE_BALLS, _IDLE_ON_DARK, strict=True)),
    "paper": "#0e1018",
    "tile": "#1e2232",
    "wall": "#525e88",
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
    "goal1": "#1c3556",
    "goal2": "#4a2c1c",
}
_LIGHT = {
    **_BALLS,
    **dict(zip(_IDLE_BALLS, _IDLE_ON_LIGHT, strict=True)),
    "paper": "#faf8f2",
    "tile": "#ebe7db",
    "wall": "#8590b0",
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
    "goal1": "#c9defa",
    "goal2": "#fbd9bf",
    "yellow": "#e8b400",
}
# Based on Okabe and Ito's palette, so that nothing depends on telling red from green.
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
        variables={
            **colours,
            "block-cursor-background": colours["info"],
            "block-cursor-foreground": colours["paper"],
            **dict.fromkeys(("scrollbar", "scrollbar-hover", "scrollbar-active"), colours["faint"]),
            "scrollbar-background": colours["tile"],
            "footer-key-foreground": colours["prompt"],
        },
    )


THEMES = {
    theme.name: theme
    for theme in (
        _theme("dark", _DARK, dark=True),
        _theme("light", _LIGHT, dark=False),
        _theme("colour-blind", _COLOUR_BLIND, dark=True),
    )
}
