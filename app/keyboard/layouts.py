"""Map letters from non-Latin layouts to the QWERTY key in the same position."""

import unicodedata

from textual import events
from textual.keys import key_to_character

_PLACES = "qwertyuiopasdfghjklzxcvbnm"
# A space stands where a layout has punctuation, or no single character.
_LAYOUTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Belarusian, Serbian": "љњ      ў".ljust(26),
    "Greek": "\u037eςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "Persian": "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
    "Korean": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "Thai": "ๆไำพะ\u0e31\u0e35รนยฟหกดเ\u0e49\u0e48าสผปแอ\u0e34\u0e37ท",
}
_LATIN = {
    letter: place
    for layout in _LAYOUTS.values()
    for letter, place in zip(layout, _PLACES, strict=True)
    if letter != " "
}
_SIGNS = {
    "-": "minus",
    "\u2212": "minus",
    "\u30fc": "minus",
    "?": "question_mark",
    ".": "full_stop",
}


def plain_character(character: str) -> str:
    """Return a character without its case, layout or width: `Ы` gives `s`, and `６` gives `6`."""
    lower = character.lower()
    if lower.isdecimal():
        return str(int(lower))
    return _LATIN.get(lower) or unicodedata.normalize("NFKC", lower)


def plain_name(key: str) -> str:
    """Return a key's name as bindings spell it: `ctrl+я` gives `ctrl+z`."""
    *modifiers, last = key.split("+") if len(key) > 1 else [key]
    character = last if len(last) == 1 else key_to_character(last) or ""
    plain = plain_character(character) if len(character) == 1 else ""
    if len(plain) == 1 and plain.isascii() and plain.isalnum():
        return "+".join([*(each for each in modifiers if each != "shift"), plain])
    return "+".join([*modifiers, _SIGNS.get(plain, last)])


def plain_key(event: events.Key) -> events.Key:
    """Return the key event with its key translated by `plain_name`."""
    typed = "" if (event.character or "").isascii() else event.character
    name = plain_name(typed or event.key)
    return event if name == event.key else events.Key(name, key_to_character(name))
