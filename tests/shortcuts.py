"""A shortcut through Textual's private parts, which changes nothing that an app does."""

from collections import defaultdict

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet


def share_parsed_css():
    """Parse each widget's CSS once for each theme, and not once for each app."""
    parse, by_theme = Stylesheet._parse_rules, defaultdict(dict)

    def parse_once(sheet, *arguments, **options):
        key = (*arguments, *options.values())
        if key not in sheet._parse_cache:
            known = by_theme[tuple(sheet._variables.items())]
            if key not in known:
                known[key] = parse(sheet, *arguments, **options)
            sheet._parse_cache[key] = known[key]
        return sheet._parse_cache[key]

    Stylesheet._parse_rules = parse_once
    RuleSet.__hash__ = object.__hash__  # by identity, as Textual's own is, but in C
