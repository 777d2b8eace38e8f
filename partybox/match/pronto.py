"""A game of Pronto in progress."""

from collections.abc import Sequence

from msgspec.structs import replace

from partybox.decks.dealer import ThemeDealer
from partybox.games.pronto import corrections, rules
from partybox.games.pronto.moves import CancelSkip, HandOver, Move, Reveal, SkipCard, StepBack
from partybox.games.pronto.state import Running, State, Turn, WithRun, WithTheme
from partybox.games.pronto.track import Space
from partybox.games.pronto.view import View, view
from partybox.games.table import Case, IllegalMove, Team
from partybox.match.clock import Clock
from partybox.match.match import Earlier, Match
from partybox.match.setup import ProntoSetup


class ProntoSave(Case, frozen=True):
    packs: tuple[str, ...]
    state: State
    past: tuple[Earlier[State, Move], ...] = ()
    turns: tuple[Turn, ...] = ()
    at_s: float = 0.0


def new_game(setup: ProntoSetup) -> ProntoSave:
    state = rules.start(setup.teams, setup.handicaps, setup.options, setup.board)
    return ProntoSave(setup.packs, state)


class ProntoMatch(Match[State, Move]):
    def __init__(self, save: ProntoSave, dealer: ThemeDealer, clock: Clock) -> None:
        super().__init__(save.state, save.past, clock, save.at_s)
        self.dealer = dealer
        self.turns = list(save.turns)
        self._packs = save.packs

    @property
    def setup(self) -> ProntoSetup:
        state = self._state
        return ProntoSetup(state.teams, self._packs, state.handicaps, state.board, state.options)

    def snapshot(self) -> ProntoSave:
        past = self._recent_past()
        return ProntoSave(self._packs, self._state, past, tuple(self.turns), self.now())

    def view(self, viewer: str | None = None) -> View:
        """A pause gives no time to think: theme and letters are withheld."""
        seen = view(self._state, viewer)
        return replace(seen, theme=None, moves=()) if self.paused else seen

    @property
    def sand_running(self) -> bool:
        return isinstance(self._state.phase, Running) and not self.paused

    def play(self, move: Move) -> None:
        before, now_s = self._state, self.now()
        if self.paused or move not in rules.legal_moves(before):
            raise IllegalMove(type(move).__name__)
        if isinstance(move, Reveal | SkipCard):
            theme = self.dealer.deal(before.handicaps[before.team].level)
            self.dealer.shown([theme.text])
            move = replace(move, theme=theme)
        self._state = rules.apply(before, move, now_s)
        if isinstance(move, HandOver) and self._state.last:
            self._past.append(Earlier(before, move, now_s))
            self.turns.append(self._state.last)
        self._announce()

    @property
    def undoable(self) -> Move | None:
        """A step or a hand-over, never the turn of the timer or Stop."""
        run = self._state.run
        if isinstance(self._state.phase, Running) and run.skip:
            return CancelSkip()
        if isinstance(self._state.phase, WithRun):
            return StepBack() if run.path else None
        return HandOver() if self._past else None

    def undo(self) -> None:
        move = self.undoable
        if isinstance(move, HandOver):
            self._state = self._past.pop().state
            del self.turns[self._state.turn :]
            self._announce()
        elif move:
            self.play(move)

    def retire(self) -> None:
        """Never deal the theme in play again."""
        if isinstance(self._state.phase, WithTheme):
            self.dealer.retire(self._state.phase.theme.text)

    def put_next(self, team: int, member: int) -> None:
        self._state = corrections.put_next(self._state, team, member)
        self._announce()

    def place(self, team: int, space: Space) -> None:
        """Raises IllegalMove if the space is taken."""
        self._state = corrections.place(self._state, team, space)
        self._announce()

    def _reseated(self, state: State, teams: Sequence[Team]) -> State:
        return corrections.reseat(state, teams)
