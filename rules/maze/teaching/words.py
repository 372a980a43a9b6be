"""The sentences for a miss, for the idea of a win, and for a hint."""

from collections.abc import Sequence

from rules.explanation import Explanation
from rules.game import Cell
from rules.maze.moves import apply_bonus
from rules.maze.position import DIRECTIONS, WASTE, Position
from rules.maze.teaching.ideas import Idea
from rules.maze.teaching.lines import FAR, Line, chase_cost
from rules.maze.teaching.marks import Mark
from rules.maze.teaching.misses import (
    Fate,
    Fault,
    Miss,
    blocked_turns,
    margin,
    steps_by,
    steps_needed,
)
from rules.maze.teaching.themes import Kind
from rules.words import counted, listed, short

ROOM = 160
"""A second sentence is left out if the text would then be longer than this."""

Said = tuple[str, Sequence[Cell]]
"""Some words, and the cells that they point at."""

_DECISIVE = Fault.LETS_OUT, Fault.OUT_OF_REACH, Fault.TOO_FAR, Fault.LURED  # nothing need follow
_HINTS = {
    Kind.TRAP: "forget your goal. A rival with no step, and no point to waste, loses.",
    Kind.ORDER: "you need an addition and a multiplier. Think about their order.",
    Kind.BLOCK: "you will have to stand in the rival's way.",
    Kind.DENY: "there is a bonus that you must take before the rival does.",
    Kind.HURRY: "watch the rival's goal. You need points before it can arrive.",
    Kind.WAIT: "you will have to wait for the rival, by wasting a turn.",
    Kind.COLLECT: "you need more points before you arrive.",
    Kind.SECOND: "the rival can arrive first, so be ready to pay 1 for each step after that.",
    Kind.BEHIND: "you need not arrive ahead. The rival then pays 1 for each step to its goal.",
}


def explain_miss(miss: Miss) -> Explanation:
    """Say what was wrong with the move that lost, and the best that could follow.

    The line has no later move of P1's, unless the text speaks of what would follow.
    """
    line, at, number = miss.line, miss.at, miss.line.number(miss.at)
    (text, cells), moves = _fault(miss), line.moves
    if line.steps[at].arrived:
        view = line.views[at + 1]
        text = f"Your move {number} arrives with {_scores(view)}, and {_chase(view, 'costs')}."
        cells = [view.maze.goal(1)]
    elif not text:
        fate, cells = _fate(miss)
        text = f"After your move {number}, even at best, {fate}."
    else:
        more = f"Even at best, {_fate(miss, is_brief=True)[0]}."
        if miss.fault not in _DECISIVE and miss.fate is not Fate.UNEXPLAINED:
            text = _fitted(text, more)
        moves = moves if text.endswith(more) else moves[: at + 1]
    return Explanation(text, moves, at, _marks(line, cells, [at]))


def explain_win(line: Line, ideas: Sequence[Idea]) -> Explanation:
    """Give one or two of a win's ideas, in the order of play. The first has the key move."""
    if not ideas:
        text = f"The win takes {counted(line.number(len(line.steps)) - 1, 'move')}."
        return Explanation(_fitted(text, _ending(line)), line.moves, 0)
    key, *others = ideas
    pairs = (sorted([key, it], key=lambda it: it.at) for it in others if not _repeats(it, key))
    told = next((it for it in pairs if len(_ideas(line, it)) <= ROOM), [key])
    text = _ideas(line, told)
    if told == [key] and key.kind not in (Kind.SECOND, Kind.BEHIND):
        text = _fitted(text, _ending(line))
    cells = [cell for it in told for cell in it.cells]
    named = [it.at for it in told if it.kind is not Kind.SECOND]
    return Explanation(text, line.moves, told[0].at, _marks(line, cells, named))


def _marks(line: Line, cells: Sequence[Cell], named: Sequence[int]) -> list[Mark]:
    """Mark some cells. `named` has the index of each of P1's moves that the text names."""
    ends = {line.number(at): line.steps[at].target for at in named}
    return [
        Mark(it, ",".join(str(n) for n in ends if ends[n] == it)) for it in dict.fromkeys(cells)
    ]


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
    if idea.kind in (Kind.ORDER, Kind.DENY, Kind.HURRY, Kind.COLLECT):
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
    before = miss.line.views[miss.at]
    step, move = miss.line.steps[miss.at], f"move {miss.line.number(miss.at)}"
    had = before.moves_left or 0
    match miss.fault:
        case Fault.LETS_OUT:
            text = f"Your {move} leaves {_place(cell)}, the rival's only way out."
        case Fault.OUT_OF_REACH:
            trap = f"After your {move}, you can no longer shut the rival in soon enough."
            text = f"{trap} That was the win: your goal is too far for the moves left."
        case Fault.TOO_FAR:
            steps = steps_needed(before)
            does = "wastes a turn" if step.move == WASTE else "steps away, which costs 2 moves"
            spare = f"{counted(steps, 'step')} to your goal, so {_spare(had - steps)}"
            text = f"Your {move} {does}. You had {counted(had, 'move')} for the {spare}."
        case Fault.LURED:
            does = f"{'takes' if step.target == cell else 'heads for'} {_bonus(before, cell)}"
            both = f"Taking it and arriving needs {steps_by(before, cell)} moves, and you had {had}"
            text = f"Your {move} {does}, which is too far out of your way. {both}."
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
    """Return a clause on how the line would end, with what the rival takes unless `is_brief`."""
    line, view = miss.line, miss.line.views[miss.shown_at]
    (own, rival), cost = map(short, view.points), chase_cost(view, 0)
    taken = [it for at, it in line.takes(1) if miss.at < at < miss.shown_at and not is_brief]
    marks = [it.target for it in taken]
    takes = f"take {listed(f'the {it.bonus}' for it in taken)}" if taken else ""
    it = f"the rival would {takes} and" if takes else "the rival would"
    match miss.fate:
        case Fate.TOO_FEW:
            text = f"you would arrive with {_scores(view)}"
            if takes:
                text = f"the rival would {takes}. You would arrive with {own} to its {rival}"
            return text if is_brief else f"{text}, and {_chase(view, 'would cost')}", marks
        case Fate.OUTSCORED:
            text = f"{it} arrive first, with {counted(view.points[1], 'point')} to your {own}"
        case Fate.CANNOT_PAY:
            pays = f"Your {counted(cost, 'step')} to go would cost you that lead"
            text = f"{it} arrive first, with {rival} to your {own}. {pays}"
            if is_brief:
                text = f"{it} arrive first, and the chase would cost you your lead"
        case Fate.WALLED_OFF:
            text = f"{it} arrive first, and stay there in your only way"
        case Fate.BLOCKED:
            text = _blocked(miss, it)
        case Fate.BOXED_IN:
            return f"{it} shut you in, with no point to pay for a waste", marks
        case Fate.UNEXPLAINED:
            return f"{it} hold you off", marks
    return text, [*marks, view.players[1]]


def _scores(view: Position) -> str:
    return f"{counted(view.points[0], 'point')} to the rival's {short(view.points[1])}"


def _chase(view: Position, costs: str) -> str:
    """Say that the rival can pay to arrive too, with that form of the verb."""
    draw = ", for a draw" * (margin(view) == 0)
    return f"reaching its own goal {costs} it only {chase_cost(view, 1)}{draw}"


def _blocked(miss: Miss, subject: str) -> str:
    view = miss.line.views[miss.shown_at]
    cell = view.players[1]
    does = "stand on your goal" if cell == view.maze.goal(0) else f"block you at {_place(cell)}"
    if any(miss.line.views[at].points[0] <= 0 for at in blocked_turns(miss.line, miss.at)):
        return f"{subject} {does}, until you had no point to pay for waiting"
    return f"{subject} {does}, when you had {_spare((view.moves_left or 0) - steps_needed(view))}"


def _spare(moves: int) -> str:
    return f"only {counted(moves, 'move')} to spare" if moves > 0 else "no move to spare"


# Wins


def _repeats(idea: Idea, key: Idea) -> bool:
    """Return whether an idea would add nothing to the sentence on the key one."""
    if key.kind is Kind.HURRY:
        return idea.kind is Kind.COLLECT and idea.cells == key.cells
    return (key.kind, idea.kind) == (Kind.TRAP, Kind.WAIT)


def _ideas(line: Line, ideas: Sequence[Idea]) -> str:
    """Return a sentence on each of one or two ideas. The first names any bonus taken before it."""
    first, *others = ideas
    earlier = listed(f"the {it.bonus}" for at, it in line.takes(0) if at < first.at)
    opening = f"After {earlier}, move" if earlier else "Move"
    said = [_idea(line, first, f"{opening} {line.number(first.at)}")]
    for it in others:
        said.append(
            _idea(line, it, "It also" if it.at == first.at else f"Move {line.number(it.at)}")
        )
    return " ".join(said)


def _idea(line: Line, idea: Idea, move: str) -> str:
    """Return a sentence on an idea. `move` is its subject."""
    before, after = line.views[idea.at : idea.at + 2]
    step, cell = line.steps[idea.at], idea.cells[-1]
    match idea.kind:
        case Kind.TRAP:
            if after.points[1] <= 0:
                return f"{move} shuts the rival in, with no point to pay for a waste."
            lasts = counted(after.points[1], "turn")
            return f"{move} shuts the rival in, and its points pay for only {lasts} of waiting."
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
        case Kind.HURRY:
            adds_later = any(it.bonus[0] == "+" for _, it in line.takes(0)[1:])
            when = "at once" + ", with no time to add first" * (step.bonus[0] == "x" and adds_later)
            return f"{move} takes the {step.bonus} {when}: the rival is one step from its goal."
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
