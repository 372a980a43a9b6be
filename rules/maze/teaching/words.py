"""The sentences for a miss, for the idea of a win, and for a hint."""

from collections.abc import Sequence

from rules.explanation import Explanation
from rules.game import Cell
from rules.maze.moves import apply_bonus
from rules.maze.position import DIRECTIONS, WASTE, Position
from rules.maze.teaching.ideas import Idea
from rules.maze.teaching.lines import FAR, Line, chase_cost
from rules.maze.teaching.misses import Fate, Fault, Miss, blocked_turns, steps_needed
from rules.maze.teaching.themes import Kind
from rules.words import counted, listed, short

ROOM = 155
"""A second sentence is left out if the text would then be longer than this."""

Said = tuple[str, Sequence[Cell]]
"""Some words, and the cells that they point at."""

_DECISIVE = Fault.LETS_OUT, Fault.OUT_OF_REACH, Fault.TOO_FAR  # these need no second sentence
_HINTS = {
    Kind.TRAP: "forget your goal. A rival with no step, and no point to waste, loses.",
    Kind.ORDER: "you need an addition and a multiplier. Think about their order.",
    Kind.BLOCK: "you will have to stand in the rival's way.",
    Kind.DENY: "there is a bonus that you must take before the rival does.",
    Kind.WAIT: "you will have to wait for the rival, by wasting a turn.",
    Kind.COLLECT: "you need more points before you arrive.",
    Kind.SECOND: "the rival can arrive first, so be ready to pay 1 for each step after that.",
    Kind.BEHIND: "you need not arrive ahead. The rival then pays 1 for each step to its goal.",
}


def explain_miss(miss: Miss) -> Explanation:
    """Say what was wrong with the move that lost, and what then happens in the line shown."""
    line, at, number = miss.line, miss.at, miss.line.number(miss.at)
    text, marks = _fault(miss)
    if line.steps[at].arrived:
        text = f"Your move {number} arrives {_too_few(line.views[at + 1])}."
        marks = [line.views[at].maze.goal(1)]
    elif not text:
        fate, marks = _fate(miss)
        text = f"After your move {number}, as shown, {fate}."
    elif miss.fault not in _DECISIVE and miss.fate is not Fate.UNEXPLAINED:
        text = _fitted(text, f"As shown, {_fate(miss, is_brief=True)[0]}.")
    return Explanation(text, line.moves, at, marks)


def explain_win(line: Line, ideas: Sequence[Idea]) -> Explanation:
    """Give one or two of a win's ideas, in the order of play. The first has the key move."""
    if not ideas:
        text = f"The win takes {counted(line.number(len(line.steps)) - 1, 'move')}."
        return Explanation(_fitted(text, _ending(line)), line.moves, 0)
    key, *others = ideas
    for other in others:
        first, second = sorted([key, other], key=lambda it: it.at)
        text = f"{_idea(line, first)} {_idea(line, second, is_also=first.at == second.at)}"
        if len(text) <= ROOM and (key.kind, other.kind) != (Kind.TRAP, Kind.WAIT):
            return Explanation(text, line.moves, first.at, [*first.cells, *second.cells])
    text = _idea(line, key)
    if key.kind not in (Kind.SECOND, Kind.BEHIND):
        text = _fitted(text, _ending(line))
    return Explanation(text, line.moves, key.at, key.cells)


def hints(line: Line, ideas: Sequence[Idea]) -> list[Said]:
    """Return three hints for the start of a winning line: its idea, its cell, and its move."""
    view, step = line.views[0], line.steps[0]
    move = "waste this turn" if step.move == WASTE else f"go {DIRECTIONS[step.move]}"
    if ideas:
        idea = min(ideas, key=lambda it: it.at)  # the one that is needed first
        first, second = _HINTS[idea.kind], _cell_that_matters(line, idea)
    else:
        far = f"your goal is {counted(steps_needed(view), 'step')} away"
        first = f"{far}, and you have {counted(view.moves_left or 0, 'move')}."
        second = f"look at {_place(step.target)}.", [step.target]
    return [(first, ()), second, (f"{move}.", [step.target])]


def _cell_that_matters(line: Line, idea: Idea) -> Said:
    view, cell = line.views[0], idea.cells[0]
    if idea.kind in (Kind.ORDER, Kind.DENY, Kind.COLLECT):
        return f"look at {_bonus(view, cell, is_placed=True)}.", [cell]
    if idea.kind in (Kind.SECOND, Kind.BEHIND):
        steps = counted(view.steps_to_go(1) or 0, "step")
        return f"the rival is {steps} from its goal, at the top left.", [cell]
    verb = "wait" if idea.kind is Kind.WAIT else "stand"
    return f"against the best defence, the cell to {verb} on is {_place(cell)}.", [cell]


# Misses


def _fault(miss: Miss) -> Said:
    if not (miss.fault and (cell := miss.cell)):
        return "", ()
    before, after = miss.line.views[miss.at : miss.at + 2]
    step, move = miss.line.steps[miss.at], f"move {miss.line.number(miss.at)}"
    left = f"you have {counted(after.moves_left, 'move') if after.moves_left else 'no moves'} left"
    match miss.fault:
        case Fault.LETS_OUT:
            text = f"Your {move} leaves {_place(cell)}, the rival's only way out."
        case Fault.OUT_OF_REACH:
            trap = f"After your {move}, you can no longer shut the rival in soon enough."
            text = f"{trap} Your goal was already too far for your moves."
        case Fault.TOO_FAR:
            steps = steps_needed(after)
            far = "cut off" if steps == FAR else f"{counted(steps, 'step')} away"
            cause = f"After your {move},"
            if step.move == WASTE:
                cause = f"Your {move} wastes a turn that you cannot spare:"
            text = f"{cause} your goal is {far}, and {left}."
        case Fault.MULTIPLIES_FIRST:
            points = counted(step.before, "point")
            text = f"Your {move} spends {_bonus(before, cell)} on {points}, with more still to add."
        case Fault.NO_TIME:
            both = f"take {_bonus(before, cell)} and reach your goal"
            text = f"Your {move} leaves too few moves to {both}."
        case Fault.OPENS_THE_WAY:
            text = f"Your {move} steps out of the rival's way, at {_place(cell)}."
    return text, [cell]


def _fate(miss: Miss, *, is_brief: bool = False) -> Said:
    """Return a clause on how the line ends, with what the rival takes unless `is_brief`."""
    line, view = miss.line, miss.line.views[miss.shown_at]
    (own, rival), cost = map(short, view.points), chase_cost(view, 0)
    taken = [it for at, it in line.takes(1) if miss.at < at < miss.shown_at and not is_brief]
    marks = [it.target for it in taken]
    takes = f"takes {listed(f'the {it.bonus}' for it in taken)}" if taken else ""
    it = f"the rival {takes} and" if takes else "the rival"
    match miss.fate:
        case Fate.TOO_FEW:
            if is_brief:
                return f"you then arrive with only {own} to the rival's {rival}", ()
            if takes:
                return f"the rival {takes}. You arrive {_too_few(view, 'its')}", marks
            return f"you arrive {_too_few(view)}", ()
        case Fate.OUTSCORED:
            text = f"{it} arrives first, with {counted(view.points[1], 'point')} to your {own}"
        case Fate.CANNOT_PAY:
            pays = f"{counted(cost, 'step')} to go cost{'s' * (cost == 1)} you"
            text = f"{it} arrives first with {rival}. You have {own}, but your {pays} that lead"
            if is_brief:
                text = f"{it} arrives first, and the chase costs you your lead"
        case Fate.WALLED_OFF:
            text = f"{it} arrives first, and stays there in your only way"
        case Fate.BLOCKED:
            return _blocked(miss, it), [*marks, view.players[1]]
        case Fate.BOXED_IN:
            return f"{it} shuts you in, with no point to pay for a waste", marks
        case Fate.UNEXPLAINED:
            return f"{it} gets away", marks
    return text, [*marks, view.players[1]]


def _too_few(view: Position, whose: str = "the rival's") -> str:
    """Describe P1's arrival, after which the rival wins or draws the chase."""
    (own, rival), cost = view.points, chase_cost(view, 1)
    kept = f"and {'ties with' if rival - cost == own else 'still has'} {short(rival - cost)}"
    points = f"{counted(own, 'point')} to {whose} {short(rival)}"
    return f"with {points}: it pays {cost} to reach its goal, {kept}"


def _blocked(miss: Miss, subject: str) -> str:
    view = miss.line.views[miss.shown_at]
    cell = view.players[1]
    does = "stands on your goal" if cell == view.maze.goal(0) else f"blocks you at {_place(cell)}"
    if any(miss.line.views[at].points[0] <= 0 for at in blocked_turns(miss.line, miss.at)):
        return f"{subject} {does}, and you run out of points to pay for waiting"
    spare = (view.moves_left or 0) - steps_needed(view)
    to_spare = f"only {counted(spare, 'move')}" if spare > 0 else "no move"
    return f"{subject} {does}, when you have {to_spare} to spare"


# Wins


def _idea(line: Line, idea: Idea, *, is_also: bool = False) -> str:
    """Return a sentence on an idea. With `is_also`, the sentence before has named its move."""
    before, after = line.views[idea.at : idea.at + 2]
    step, cell = line.steps[idea.at], idea.cells[-1]
    move = "It also" if is_also else f"Move {line.number(idea.at)}"
    match idea.kind:
        case Kind.TRAP:
            if after.points[1] <= 0:
                return f"{move} shuts the rival in, with no point to pay for a waste."
            lasts = counted(after.points[1], "turn")
            return f"{move} shuts the rival in, and it can pay to waste only {lasts}."
        case Kind.ORDER:
            times = next(it for _, it in line.takes(0) if it.target == cell)
            gain = apply_bonus(int(step.bonus), times.bonus)
            worth = f"which makes it worth {gain}"
            return f"{move} takes the {step.bonus} before the {times.bonus}, {worth}."
        case Kind.BLOCK:
            target = "its goal" if cell == after.maze.goal(1) else _bonus(after, cell)
            return f"{move} blocks the rival's way to {target}."
        case Kind.DENY:
            return f"{move} takes {_bonus(before, cell)} just before the rival can."
        case Kind.WAIT if before.players[1] == before.maze.goal(0):
            return f"{move} waits: the rival pays 1 a turn to stay on your goal."
        case Kind.WAIT if line.moves[idea.at + 1 :][:1] == [WASTE]:
            own, rival = map(short, before.points)
            return f"{move} starts a wait, with {own} to spend against the rival's {rival}."
        case Kind.WAIT:
            return f"{move} wastes a turn, so that the rival has to choose first."
        case Kind.COLLECT:
            gains = listed(f"the {it.bonus}" for _, it in line.takes(0))
            does = "takes" if len(idea.cells) == 1 else "starts to collect"
            return f"{move} {does} {gains}, for points that you need."
        case Kind.SECOND:
            chase = line.views[idea.at + 2]
            (own, rival), cost = map(short, chase.points), line.views[-1].played - chase.played
            arrives = f"The rival arrives first with {rival}"
            return f"{arrives}, but you have {own}: enough to pay {cost} and stay ahead."
        case Kind.BEHIND:
            (own, rival), cost = map(short, after.points), chase_cost(after, 1)
            far = "you bar its only way" if cost == FAR else f"its chase would cost {cost}"
            return f"{move} arrives with {own} to the rival's {rival}, but {far}."


def _ending(line: Line) -> str:
    """Return a sentence on the arrival in a line that P1 wins, or "" if nobody arrives."""
    view = next((it for it in line.views if it.chasing), None)
    if not view:
        return ""
    own, rival = map(short, view.points)
    if view.arrived(1):
        return f"The rival arrives first with {rival}, but you have {own}."
    chase = "" if view.points[0] > view.points[1] else ", and it loses the chase"
    return f"You arrive with {own} to the rival's {rival}{chase}."


# Names


def _fitted(first: str, second: str) -> str:
    return f"{first} {second}".strip() if len(first) + len(second) < ROOM else first


def _place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def _bonus(view: Position, cell: Cell, *, is_placed: bool = False) -> str:
    """Name a bonus. Its place is given if `is_placed`, or if it has a twin."""
    bonuses = view.bonus_cells()
    is_placed |= list(bonuses.values()).count(bonuses[cell]) > 1
    return f"the {bonuses[cell]}" + f" at {_place(cell)}" * is_placed
