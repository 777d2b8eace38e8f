"""The sentences that Activity's prompt is made of."""

from partybox.games.activity.cards import Term
from partybox.games.activity.track import FINISH
from partybox.games.activity.view import PhaseName, Prospect, Result, View
from partybox.games.labels import Mode, Outcome
from partybox.language import isolated, listed, tr
from partybox.match.prompts.wording import from_pack, pawn_names
from partybox.people import name_of


def mode_rules(mode: Mode) -> tuple[str, ...]:
    return {
        Mode.DRAW: (
            tr("No letters or numbers."),
            tr("No talking or gestures."),
            tr("Nod when a part is right."),
        ),
        Mode.EXPLAIN: (
            tr("Describe it in words."),
            tr("Never say the term or a part of it."),
            tr("No words made from it, either."),
        ),
        Mode.ACT: (
            tr("No words or sounds."),
            tr("No using or pointing at things."),
            tr("You may point at your own body."),
        ),
    }[mode]


def parts_tip(mode: Mode) -> str:
    """Say how to show which part of the term is meant."""
    return {
        Mode.DRAW: tr("One part at a time: draw a line between the two."),
        Mode.EXPLAIN: tr("One part at a time: say which one you mean."),
        Mode.ACT: tr("One part at a time: hold up one finger or two."),
    }[mode]


def performance(view: View) -> str:
    """Say who performs how and for whom, as in "Ann draws for Owls"."""
    mode = view.colour.mode if view.colour else None
    if view.open_round and (mode or view.three_players):
        sentences = {
            Mode.DRAW: tr("{name} draws for everyone"),
            Mode.EXPLAIN: tr("{name} explains for everyone"),
            Mode.ACT: tr("{name} acts for everyone"),
            None: tr("{name} performs for everyone"),
        }
    else:
        sentences = {
            Mode.DRAW: tr("{name} draws for {team}"),
            Mode.EXPLAIN: tr("{name} explains for {team}"),
            Mode.ACT: tr("{name} acts for {team}"),
            None: tr("{name} performs for {team}"),
        }
    return sentences[mode].format(
        name=name_of(view.performer), team=name_of(view.teams[view.team].name)
    )


def headline(view: View) -> str:
    """Say who does what now."""
    team = name_of(view.teams[view.team].name)
    if view.phase == PhaseName.STACK:
        return tr("{performance}. Pick a stack.").format(performance=performance(view))
    if view.phase == PhaseName.CARD:
        line = tr("{name}, read your term") if view.colour else tr("{name}, choose any term")
        return line.format(name=name_of(view.performer))
    if view.phase == PhaseName.VERDICT:
        return tr("Who got it?") if view.open_round else tr("Did {team} get it?").format(team=team)
    if view.result is None:
        return performance(view)
    if view.result.gains:
        return tr("Guessed! Move {teams}.").format(teams=pawn_names(view.teams, view.result.gains))
    foul = view.result.verdict.outcome == Outcome.FOUL
    return tr("Foul! Nobody moves.") if foul else tr("Missed. Nobody moves.")


def look_away(view: View) -> str:
    """Say who must not see the card."""
    if view.open_round:
        return tr("Open Round! Everyone but {name}, look away.").format(
            name=name_of(view.performer)
        )
    if view.colour is None or view.together:
        return tr("Everyone but {name}, look away!").format(name=name_of(view.performer))
    team = view.teams[view.team]
    mates = [name_of(person) for person in team.members if person != view.performer]
    who = (
        listed(mates)
        if len(mates) <= 3
        else tr("The rest of {team}").format(team=name_of(team.name))
    )
    return tr("{names}, look away! Opponents, read along.").format(names=who)


def stack_mark(view: View, value: int) -> str:
    """Return a stack's number, or its worth under other card values, as 5 could mean either."""
    return f"+{value + view.options.adjust}" if view.options.adjust else str(value)


def prospect(view: View, ahead: Prospect) -> str:
    if ahead.lands >= FINISH:
        return tr("wins the game!")
    if len(ahead.bumped) > 1:
        return tr("bumps %n team(s)", "", len(ahead.bumped))
    if ahead.bumped:
        return tr("bumps {teams}").format(teams=pawn_names(view.teams, ahead.bumped))
    return tr("to space {number}").format(number=ahead.lands)


def gloss(term: Term, choosing: bool) -> str:
    """Return the line under a term. On a start card it points out the own term, to be picked."""
    return from_pack(term.pack) if choosing and term.pack else term.meaning


def also_counts(term: Term) -> str:
    """Name the term's alternatives, if it has any."""
    return term.alternatives and tr("Also counts: {names}").format(names=term.alternatives)


def precision(exact: bool) -> str:
    if exact:
        return tr("You agreed that only the exact term counts.")
    return tr("You agreed that close enough counts.")


def stakes(view: View) -> str:
    """Say what an Open Round pays."""
    if view.three_players:
        return tr("The performer and the first to guess it both move.")
    return tr("Own team gets it: 6 spaces. A rival gets it: 4 for them, 2 for the performer.")


def stakes_for(view: View, player: str) -> str:
    """Say what an Open Round pays, from one player's side."""
    team = view.teams[view.team]
    if view.three_players:
        return tr("Guess first, and you and {name} both move.").format(name=name_of(view.performer))
    if player in team.members:
        return tr("Everyone guesses. Get it first, and your team moves 6 spaces.")
    line = tr("You guess too! Get it first, and your team moves 4 spaces and {team} only 2.")
    return line.format(team=name_of(team.name))


def who_judges(view: View) -> str:
    if view.together:
        return tr("Waiting for {teams} to say if it counts.").format(teams=name_of(view.performer))
    if view.open_round:
        return tr("{name} says who got it.").format(name=name_of(view.performer))
    others = tuple(team for team in range(len(view.teams)) if team != view.team)
    return tr("Waiting for {teams} to say if it counts.").format(
        teams=pawn_names(view.teams, others)
    )


def bump_caption(view: View, result: Result) -> str:
    """Say who is bumped, or why nobody is."""
    after = result.after
    if not result.gains:
        return ""
    gains = listed(
        [f"{isolated(name_of(view.teams[n].name))} +{gain}" for n, gain in result.gains.items()]
    )
    landings = [after.positions[team] for team in result.gains]
    if after.bumped:
        why = tr("That bumps {teams} back one space.").format(
            teams=pawn_names(view.teams, after.bumped)
        )
    elif max(landings) >= FINISH:
        why = tr("That reaches the finish!")
    elif all(after.positions.count(landing) == 1 for landing in landings):
        why = tr("Nobody is in the way.")
    elif view.three_players:
        why = tr("With three players, nobody is bumped.")
    else:
        why = tr("Both land on one space, so nobody is bumped.")
    return f"{gains}. {why}"
