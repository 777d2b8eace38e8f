"""What the host may put right in the middle of a game."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from partybox.games.pronto.rules import check_line_up
from partybox.games.pronto.state import Run, State, Step, WithRun
from partybox.games.pronto.track import LANES, START, Space, on_board
from partybox.games.table import IllegalMove, Team, follow, with_item

Part = TypeVar("Part", Run, Step)


def reseat(state: State, teams: Sequence[Team]) -> State:
    """The same pawns with members added, renamed or removed. Jokers stay with their owners."""
    check_line_up(teams, state.options)
    seats = list(zip(state.openers, state.jokers, state.teams, teams, strict=True))
    phase = state.phase
    if isinstance(phase, WithRun):
        before, after = state.teams[state.team], teams[state.team]
        phase = replace(phase, run=_reseat_run(phase.run, before, after))
    return replace(
        state,
        teams=tuple(teams),
        openers=tuple(follow(opener, before, after) for opener, _, before, after in seats),
        jokers=tuple(_jokers(state, held, before, after) for _, held, before, after in seats),
        phase=phase,
    )


def _jokers(state: State, held: tuple[int, ...], before: Team, after: Team) -> tuple[int, ...]:
    if len(before.members) == len(after.members):
        return held
    by_name = dict(zip(before.members, held, strict=True))
    return tuple(by_name.get(name, state.options.jokers) for name in after.members)


def _reseat_run(run: Run, before: Team, after: Team) -> Run:
    def moved(part: Part) -> Part:
        skip, helper = part.skip, part.helper
        return replace(
            part,
            skip=skip and replace(skip, owner=follow(skip.owner, before, after)),
            helper=None if helper is None else follow(helper, before, after),
        )

    return replace(moved(run), path=tuple(moved(step) for step in run.path))


def put_next(state: State, team: int, member: int) -> State:
    """Make that member the team's speaker, now or when its turn comes."""
    spoken = state.due - state.openers[team] if team == state.team else 0
    opener = (member - spoken) % len(state.teams[team].members)
    return replace(state, openers=with_item(state.openers, team, opener))


def place(state: State, team: int, space: Space) -> State:
    """Put a base, with its pawn, on the starting line or on any free space."""
    if space != START and (space.row < 1 or space.lane not in LANES):
        raise IllegalMove(f"no space {space}")
    taken = [base for other, base in enumerate(state.bases) if other != team]
    if team != state.team:
        taken += [step.space for step in state.run.path]
    if space != START and on_board(space) in map(on_board, taken):
        raise IllegalMove(f"{space} is taken")
    phase = state.phase
    if team == state.team and isinstance(phase, WithRun):
        # The old path would no longer begin at the base.
        phase = replace(phase, run=replace(phase.run, path=()))
    return replace(state, bases=with_item(state.bases, team, space), phase=phase)
