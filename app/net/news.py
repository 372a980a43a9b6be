"""The sentences that tell a player or a watcher about absences and offers at their table."""

from app.net.protocol import WATCHING, Ask, Presence


def news_of(presence: Presence, seat: int, turn: int | None) -> str:
    """Return what matters most to `seat`, or "". `turn` is the seat to move, or None at the end."""
    if seat == WATCHING:
        return _for_watcher(presence, has_ended=turn is None)
    return _after_game(presence, seat) if turn is None else _in_game(presence, seat, turn)


def awaited_answer(presence: Presence, seat: int, turn: int | None) -> str:
    """Return a few words on what `seat` is being waited for, or "". They suit a window's title."""
    if seat == WATCHING:
        return ""
    friend = _friend_of(presence, seat)
    if presence.asking[1 - seat] and not presence.asking[seat]:
        return f"{friend} asks for a rematch"
    if presence.offering_draw[1 - seat]:
        return f"{friend} offers a draw"
    if Ask.CLAIM in presence.allowed:
        return "You can claim the win"
    return "Your turn" if turn == seat else ""


def _friend_of(presence: Presence, seat: int) -> str:
    """Return the other player's name, unless both have the same one."""
    own, other = presence.names[seat], presence.names[1 - seat]
    return "Your friend" if own == other else other


def _in_game(presence: Presence, seat: int, turn: int) -> str:
    friend = _friend_of(presence, seat)
    if Ask.CLAIM in presence.allowed:
        return f"{friend} has been away for five minutes. You can claim the win, or wait."
    if presence.offering_draw[1 - seat]:
        return f"{friend} offers a draw."
    if Ask.GIVE_SEAT in presence.allowed:
        claim = ", or claim the win after five minutes" if turn != seat else ""
        return f"{friend} is away. You can give their seat to a watcher{claim}."
    if not presence.present[1 - seat]:
        if turn != seat:
            return f"{friend} is away. After five minutes you can claim the win."
        return f"{friend} is away. The game waits for them."
    if presence.offering_draw[seat]:
        return f"You offered a draw. Play goes on until {friend} accepts."
    return f"{friend} declined the draw." if presence.declined else ""


def _after_game(presence: Presence, seat: int) -> str:
    friend, is_away = _friend_of(presence, seat), not presence.present[1 - seat]
    if Ask.GIVE_SEAT in presence.allowed:
        return f"{friend} is away. For a rematch, wait, or give their seat to a watcher."
    if all(presence.asking):
        wait = f" {friend} is away, and it starts when they are back."
        return f"The rematch is agreed.{wait * is_away}"
    if presence.asking[seat]:
        return f"You asked for a rematch. {friend} {'is away' if is_away else 'has yet to answer'}."
    if presence.asking[1 - seat]:
        return f"{friend} asks for a rematch{', but is away now' * is_away}."
    if presence.declined:
        return f"{friend} declined a rematch."
    return f"{friend} is away." if is_away else ""


def _for_watcher(presence: Presence, *, has_ended: bool) -> str:
    if all(presence.asking):
        return "The rematch is agreed, and starts when both players are here."
    for seat, name in enumerate(presence.names):
        if presence.asking[seat]:
            return f"{name} asks for a rematch."
        if presence.offering_draw[seat]:
            return f"{name} offers a draw."
    if all(presence.present):
        return "You are watching." if has_ended else ""
    absent = presence.names[presence.present.index(False)]
    return f"You are watching. {absent} is away. The host can give you an absent guest's seat."
