"""A game of Pronto in progress."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from partybox.games.course import Change
from partybox.games.labels import Level
from partybox.games.options import is_own_turn
from partybox.games.pronto import changes, hare, rules
from partybox.games.pronto.moves import (
    CancelHelp,
    CancelSkip,
    HandOver,
    Move,
    Reveal,
    SkipCard,
    StepBack,
    StepTo,
    Strike,
    TurnTimer,
)
from partybox.games.pronto.state import (
    Reading,
    Running,
    State,
    StateWith,
    Step,
    Stopped,
    Theme,
    Turn,
    Waiting,
    WithRun,
    WithTheme,
)
from partybox.games.pronto.track import LANES, ROWS, START, Space
from partybox.games.pronto.view import PhaseName, View, step_for_word, view
from partybox.games.teams import IllegalMove, Team, players, with_item
from partybox.language import Phrase, tr
from partybox.match.changes import Place
from partybox.match.clock import Clock
from partybox.match.match import Earlier, Match
from partybox.match.prompts.news import News
from partybox.match.prompts.prompt import (
    SHARED,
    TABLE,
    NeverAgain,
    Offer,
    Prompt,
    Restart,
    Role,
    Viewer,
)
from partybox.match.pronto import wording
from partybox.match.pronto.dealer import ThemeDealer
from partybox.match.pronto.options import Options
from partybox.match.pronto.prompt import Situation, prompt
from partybox.match.pronto.setup import SEATING, ProntoSetup, check_line_up
from partybox.match.setups.seating import LineUpError

Deed = Move | NeverAgain | Restart | Change  # What an undo can take back.


class ProntoSave(Struct, frozen=True, tag="ProntoSave"):
    packs: tuple[str, ...]
    state: StateWith[Options]
    past: tuple[Earlier[StateWith[Options], Deed], ...] = ()
    turns: tuple[Turn, ...] = ()
    at_s: float = 0.0
    put_back: Theme | None = None  # Turned up before a hand-over was undone.
    jokers_held: dict[str, int] = field(default_factory=dict)  # As each player's turn began.
    hare_seed: int = 0


def new_game(setup: ProntoSetup) -> ProntoSave:
    state = rules.start(setup.teams, setup.handicaps, setup.options, setup.board)
    return ProntoSave(setup.packs, state)


class ProntoMatch(Match[StateWith[Any], Deed]):
    dealer: ThemeDealer
    turns: list[Turn]
    seating = SEATING
    _rulings = changes
    _hare_rules = hare

    def __init__(self, save: ProntoSave, dealer: ThemeDealer, clock: Clock) -> None:
        super().__init__(save, dealer, clock)
        # Format 1 did not record who ran, and those people may yet leave.
        self.turns = [
            replace(turn, members=turn.members or self.roster[turn.team].members)
            for turn in save.turns
        ]
        self._hare_seed = save.hare_seed
        self.hare_run: View | None = None  # The Hare's last run, as of its Stop.
        self._put_back = save.put_back
        self._jokers_held = dict(save.jokers_held)
        self._kept_by: dict[int, str] = {}  # By turn, as an undo can go back to an earlier run.

    @property
    def setup(self) -> ProntoSetup:
        state = self._state
        return ProntoSetup(state.teams, self._packs, state.handicaps, state.board, state.options)

    @property
    def next_setup(self) -> ProntoSetup:
        state: StateWith[Any] = rules.next_options(self._state)
        return replace(self.setup, options=state.options, handicaps=state.handicaps)

    def snapshot(self) -> ProntoSave:
        past, turns = self._recent_past(), tuple(self.turns)
        return ProntoSave(
            self._packs,
            self._state,
            past,
            turns,
            self.now(),
            self._put_back,
            dict(self._jokers_held),
            self._hare_seed,
        )

    def view(self, viewer: str | None = None) -> View:
        """Return what that viewer may know.

        A pause gives no time to think: the theme and the legal spaces are withheld.
        """
        too_young = {name for name in players(self.teams) if self.needs(name).needs_adult}
        running = isinstance(self._state.phase, WithRun)
        seen = view(self._state, viewer, too_young, self._kept_by.get(self.turn, "") * running)
        if seen.theme is None and self._runs_for_child():
            seen = replace(seen, level=Level.GREEN)
        return replace(seen, theme=None, moves=()) if self.paused else seen

    def _prompt(self, viewer: Viewer) -> Prompt:
        seen = self._runners_view() if viewer == SHARED else self.view(viewer)
        situation = Situation(self.paused, self.undoable, self.dealer.notice, self.privacy.phones)
        return prompt(seen, viewer, situation)

    def _for_the_pause(self, offers: Sequence[Offer]) -> list[Offer]:
        """Add what arrows cannot reach in play: a run's jokers, and a step that Stop cut off."""
        phase, found = self._state.phase, super()._for_the_pause(offers)
        for offer in offers:
            if isinstance(phase, Running) and offer.role == Role.AID and not offer.instant:
                found.append(offer)
            elif isinstance(phase, Stopped) and isinstance(offer.move, StepTo):
                text = tr("Step to {letter} ({how_far})")
                text = text.format(letter=offer.text, how_far=offer.detail)
                found.append(replace(offer, text=text))
        return found

    def _runners_view(self) -> View:
        """The shared phone has the moves of every runner whose own phone is not here."""
        table = self.view()
        runners = table.teams[table.team].members
        views = [self.view(name) for name in runners if name not in self.privacy.phones]
        moves = tuple(move for move in table.moves if any(move in seen.moves for seen in views))
        return replace(table, moves=moves)

    def _moved(self, move: Hashable, by: Viewer) -> None:
        """One person keeps a run, or two who both tap for a word would move the pawn twice."""
        super()._moved(move, by)
        if isinstance(move, TurnTimer):
            self._kept_by.pop(self.turn, None)
        keepers = self.teams[self.view().keeper].members if by else ()
        if by and by in keepers and isinstance(move, TurnTimer | StepTo | StepBack):
            self._kept_by[self.turn] = by

    def play_word(self, word: str, other: bool = False) -> bool:
        """Step to the word's first letter. If that cannot be, tell why and return False."""
        step = step_for_word(self.view(), word, other)
        if step and not self._state.run.has_used(step.word):
            self.play(step)
            return True
        why = Phrase("No lit space has the first letter of “{word}”.")
        if self._state.run.has_used(word):
            why = Phrase("You have used “{word}” in this run.")
        self._announce(News(TABLE, lambda: str(why.format(word=word.strip())), True))
        return False

    def _hare_moved(self, before: State, move: hare.Dash) -> None:
        self.hare_run = replace(
            view(before, None),
            phase=PhaseName.STOPPED,
            path=tuple(map(Step, move.path)),
            margin_s=1.0 if move.in_time else -1.0,
        )

    @property
    def sand_running(self) -> bool:
        return isinstance(self._state.phase, Running) and not self.paused

    def _known_s(self) -> float:
        """It stands still under the cover, or a minute's passing would tell of the sand."""
        phase = self._state.phase
        return phase.sand.started_s if isinstance(phase, Running) else self.now()

    def _apply(self, move: Deed, now_s: float) -> None:
        before = self._state
        if isinstance(move, NeverAgain) and isinstance(before.phase, Stopped):
            self.dealer.retire(before.phase.theme.text)
        elif isinstance(move, Restart) and isinstance(before.phase, WithTheme):
            self._state = replace(before, phase=Waiting(), jokers=self._opening_jokers())
        elif isinstance(move, NeverAgain | Restart | Change) or not rules.is_legal(before, move):
            raise IllegalMove(type(move).__name__)
        else:
            if isinstance(move, Reveal) and not self._put_back:
                runners = before.teams[before.team].members
                self._jokers_held |= zip(runners, before.jokers[before.team], strict=True)
            if isinstance(move, Reveal | SkipCard):
                move = replace(move, theme=self._deal())
            self._state = rules.apply(before, move, now_s)
        if isinstance(move, TurnTimer):
            self._past.clear()
        elif isinstance(move, HandOver | NeverAgain | Restart | Strike):
            self._past.append(Earlier(before, move, now_s))
        if isinstance(move, HandOver) and self._state.last:
            self._turn_ended(self._state.last)

    @property
    def undoable(self) -> Deed | None:
        """Return what `undo` would take back.

        That is a waiting joker, a step or a hand-over, never the turn of the timer or Stop.
        """
        run, last = self._state.run, self._past[-1].move if self._past else None
        if isinstance(last, NeverAgain | Strike):
            return last
        if run.skip:
            return CancelSkip()
        if run.helper is not None and isinstance(self._state.phase, Running):
            return CancelHelp(run.helper)
        if isinstance(self._state.phase, WithRun):
            return StepBack() if run.path else None
        return last

    def _undo(self) -> Callable[[], None]:
        move, later = self.undoable, self._state
        kept = self._past[:], self.turns[:], self._put_back
        retired = later.phase.theme.text if isinstance(later.phase, Stopped) else ""
        if isinstance(move, NeverAgain):
            self._past.pop()
            self.dealer.unretire(retired)
        elif isinstance(move, Restart | Change | Strike):
            self._undo_interruption()
        elif isinstance(move, StepBack | CancelSkip | CancelHelp):
            self._state = rules.apply(later, move, self.now())
        else:
            self._undo_hand_over()

        def redo() -> None:
            if isinstance(move, Restart | Change):  # With the sand as it is by now.
                kept[0][-1] = Earlier(self._state, move, self.now())
            elif isinstance(move, NeverAgain):
                self.dealer.retire(retired)
            self._state, (self._past, self.turns, self._put_back) = later, kept

        return redo

    def _undo_interruption(self) -> None:
        earlier = self._past.pop()
        phase = earlier.state.phase
        if isinstance(phase, Running):
            started_s = self.now() - phase.sand.elapsed_s(earlier.at_s)
            phase = replace(phase, sand=replace(phase.sand, started_s=started_s))
        self._state = replace(earlier.state, phase=phase)
        del self.turns[self._state.played :]

    def _opening_jokers(self) -> tuple[tuple[int, ...], ...]:
        state = self._state
        held = zip(state.teams[state.team].members, state.jokers[state.team], strict=True)
        opening = tuple(self._jokers_held.get(name, count) for name, count in held)
        return with_item(state.jokers, state.team, opening)

    def up_next(self) -> tuple[int, ...]:
        return with_item(self._state.openers, self._state.team, self._state.due)

    def put_next(self, team: int, member: int) -> None:
        self._correct_pawn(
            team,
            lambda state, seat: changes.put_next(state, seat, member),
            lambda state, seat: (state.teams[seat], state.openers[seat]),
        )

    def places(self, seat: int) -> list[Place]:
        base = self._state.bases[seat]
        last = max(2 * ROWS, base.row)
        rows = {n: tr("Row {number}").format(number=n) for n in range(1, last + 1)}
        lanes = {n: tr("Lane {number}").format(number=n) for n in LANES}

        def put(row: int, wanted: Sequence[int]) -> None:
            for lane in wanted:
                with suppress(IllegalMove):
                    return self.place(seat, Space(row, lane) if row else START)
            raise LineUpError(Phrase("That space is taken. Choose another row or lane."))

        # A pawn on its way to another row steps aside for those that it passes.
        nearest = sorted(LANES, key=lambda lane: abs(lane - base.lane))
        row = Place("row", tr("Row"), {0: tr("Start"), **rows}, base.row, lambda n: put(n, nearest))
        lane = Place("lane", tr("Lane"), lanes, base.lane, lambda n: put(base.row, [n]))
        return [row, lane] if base.row else [row]

    def place(self, team: int, space: Space) -> None:
        """Put a pawn on that space.

        Raises IllegalMove if the space is taken, or once the game is over.
        """
        self._correct_pawn(
            team,
            lambda state, seat: changes.place(state, seat, space),
            lambda state, seat: state.bases[seat],
        )

    def _check_line_up(self, teams: Sequence[Team]) -> None:
        check_line_up(teams, self._state.options)

    def _agreement(self, setup: ProntoSetup) -> Callable[[State], State]:
        agreed = dict(zip(self.numbers, setup.handicaps, strict=True))
        return lambda state: changes.agree(
            state, setup.options, tuple(map(agreed.get, state.numbers, state.handicaps))
        )

    def _take(self, change: Change, state: State, told: Callable[[], str]) -> None:
        self._put_back = None  # It was meant for whoever came next before this change.
        super()._take(change, state, told)

    def _last_round_text(self) -> str:
        return wording.last_round(self.view()) if self.last_round else ""

    def _runs_for_child(self) -> bool:
        return any(self.needs(name).easy_themes for name in self.teams[self._state.team].members)

    def _deal(self) -> Theme:
        setup, team = self.next_setup, self._state.team
        level = Level.GREEN if self._runs_for_child() else setup.handicaps[team].level
        extra_s = max(
            self.needs(n).extra_s(setup.options.seconds) for n in self.teams[team].members
        )
        own = is_own_turn(self._state, setup.options)
        theme = replace(self._put_back or self.dealer.deal(level, own), extra_s=extra_s)
        self._put_back = None
        self.dealer.shown([theme.text])
        return theme

    def _undo_hand_over(self) -> None:
        """The next runner keeps their theme, and what they paid for it: undo is no free joker."""
        later, earlier = self._state, self._past.pop().state
        if isinstance(later.phase, Reading):
            self._put_back = later.phase.theme
        paid = dict(zip(later.teams[later.team].members, later.jokers[later.team], strict=True))
        jokers = tuple(
            tuple(min(n, paid.get(name, n)) for name, n in zip(team.members, held, strict=True))
            for team, held in zip(earlier.teams, earlier.jokers, strict=True)
        )
        self._state = replace(earlier, jokers=jokers)
        del self.turns[earlier.played :]
