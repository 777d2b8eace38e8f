"""What both games share: the people at the table, and the ways a request can be wrong."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from partybox.language import tr

T = TypeVar("T")

PAWN_COLOURS = 6
LONGEST_NAME = 40
SHORTEST_SAND_S = 5
LONGEST_SAND_S = 600


class Case(Struct, frozen=True, tag=True):
    """One of several phases or moves. Saves hold the class name, so a rename needs a migration."""


class Team(Struct, frozen=True):
    """Whoever owns one pawn. A person playing alone is a team of one with their own name."""

    name: str
    members: tuple[str, ...]
    colour: int


class LineUpError(ValueError):
    """These people cannot play this game. The message says why, for the host to read."""


class IllegalMove(ValueError):
    pass


def solo(names: Sequence[str]) -> tuple[Team, ...]:
    return tuple(Team(name, (name,), colour) for colour, name in enumerate(names))


def players(teams: Sequence[Team]) -> tuple[str, ...]:
    return tuple(name for team in teams for name in team.members)


def check_names(teams: Sequence[Team]) -> None:
    """Phones and statistics know people by name, so names must tell them apart."""
    for names in (players(teams), [team.name for team in teams]):
        seen = set()
        for name in names:
            if not name.strip():
                raise LineUpError(tr("Every player and team needs a name."))
            if len(name) > LONGEST_NAME:
                message = tr("A name can have {limit} characters at most.")
                raise LineUpError(message.format(limit=LONGEST_NAME))
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
                raise LineUpError(tr("A name must be one line of readable text."))
            if name.casefold() in seen:
                message = tr("The name {name} is used twice. Add an initial to one.")
                raise LineUpError(message.format(name=name))
            seen.add(name.casefold())
    if len({team.colour for team in teams}) < len(teams):
        raise LineUpError(tr("Every pawn needs a colour of its own."))


def leaders(progress: Sequence[int]) -> tuple[int, ...]:
    """Whoever is furthest ahead; level is shared."""
    return tuple(team for team, reached in enumerate(progress) if reached == max(progress))


def with_item(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def follow(member: int, before: Team, after: Team) -> int:
    """Where a member sits once the team has changed; their successor, if they left."""
    name = before.members[member]
    return after.members.index(name) if name in after.members else member % len(after.members)
