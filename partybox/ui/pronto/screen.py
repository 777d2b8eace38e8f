"""A turn of Pronto on the shared monitor. Under the cover, nothing here depends on the time."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from partybox.games.pronto.moves import (
    Reveal,
    SkipCard,
    StepBack,
    StepTo,
    Stop,
    Strike,
    TurnTimer,
)
from partybox.games.pronto.rules import LARGEST_TEAM
from partybox.games.pronto.view import PhaseName, step_for_letter
from partybox.language import tr
from partybox.match.clock import REST_S
from partybox.match.prompts.hare import MOMENTS
from partybox.match.prompts.moment import Moment
from partybox.match.prompts.prompt import Offer, Role, Undo
from partybox.match.pronto.letters import spaces_within_reach
from partybox.match.pronto.match import ProntoMatch
from partybox.ui.game import bar
from partybox.ui.game.controls import Control
from partybox.ui.game.moments.scene import Scene
from partybox.ui.game.screen import GameScreen
from partybox.ui.game.standings import Standings
from partybox.ui.kit.controls.guard import guard_of
from partybox.ui.kit.controls.sand_timer import SandTimer
from partybox.ui.kit.keyboard.focus import ARROWS
from partybox.ui.kit.keyboard.keys import key_name
from partybox.ui.kit.layout.layouts import Box
from partybox.ui.kit.screens.media import Media
from partybox.ui.pronto import scenes
from partybox.ui.pronto.arrival import arrival
from partybox.ui.pronto.play_area import PlayArea
from partybox.ui.pronto.steering import Steering
from partybox.ui.pronto.typed_words import FIELD_BOX, WordField, word_boxes
from partybox.ui.system.sound import Cue

_BLIND_S = 0.3
_ROOM_FOR_A_CROSS = 300  # A narrower button keeps all its width for its word.


class ProntoScreen(GameScreen):
    match: ProntoMatch

    def __init__(self, match: ProntoMatch, media: Media) -> None:
        super().__init__(match, media)
        self._before = self._view = match.view()
        self._steering = Steering()
        self._stopped_s = self._unveiled_s = self._began_s = -math.inf
        self._may_repeat = False  # The key that began this phase means something in it too.

    def build_board(self) -> None:
        self.area = area = PlayArea(self, self.media, self._view)
        self.board, self.card, self.timer = area.board, area.card, area.timer
        self.board.space_clicked.connect(self._space_clicked)
        area.reach.clicked.connect(self._tile_clicked)
        self.card.clicked.connect(partial(self.click, Reveal()))
        self.timer.clicked.connect(partial(self.click, TurnTimer()))
        # In a team the speaker changes with every word.
        self.headline.cache.kept = area.speaker.cache.kept = LARGEST_TEAM
        self._word = self.place(WordField(self.match), FIELD_BOX)
        self._word.textChanged.connect(self._show_enter)
        self._standings = self.place(Standings(self.media.portraits), (1566, 544, 294, 432))

    def show_board(self) -> None:
        before, view = self._view, self.match.view()
        if view.turn > before.turn and before.teams[before.team].is_hare:
            before = self.match.hare_run or before
        self._before, self._view = before, view
        if self.enter_phase((view.turn, view.phase, view.theme)):
            self._began_s = self.media.motion.clock()
            new_card = before.theme is not None and before.phase == view.phase
            self._may_repeat = new_card or view.turn < before.turn
        if view.turn == before.turn and view.pawn != before.pawn:
            self.media.sounds.play(Cue.HOP)
        if self.isVisible() and (view.path, view.jokers) != (before.path, before.jokers):
            self.window().setFocus()  # The arrows are the pawn's again.
        self.area.show_view(view, None if self.focused_button() else self._steering.marked(view))
        self._standings.show_rows(self.prompt.standings)
        self._word.follow(view)

    def hint(self) -> str:
        """Return what the arrows do in a run, once they are in use."""
        view = self._view
        if view.phase != PhaseName.RUNNING or view.typed or not guard_of(self).arrowing:
            return super().hint()
        if self.focused_button():
            return tr("Enter presses the ringed button. Up leads back to the letters.")
        ahead = tr("Up steps ahead, Left and Right sideways.")
        if self._steering.marked(view):
            ahead = tr("Up takes the ringed letter, Left and Right move the ring.")
        if view.path:
            return f"{ahead} {tr('Down steps back. Enter is Stop.')}"
        return f"{ahead} {tr('Down leads to Stop and the jokers.')}"

    def show_focus(self) -> bool:
        """Put the focus on the next step, except in a run, where the arrows are the pawn's."""
        return self._view.phase != PhaseName.RUNNING and super().show_focus()

    def returned(self) -> None:
        self._began_s = self.media.motion.clock()

    def scene_for(self, moment: Moment) -> Scene | None:
        """Return a moment's scene.

        A game that is resumed, or a turn that is started again, has nothing to stage.
        """
        before, view = self._before, self._view
        words = (self.headline, self.caption)
        if moment.name == "begin":
            return scenes.begin(self.area, moment, (*words, self._standings))
        if moment.name in MOMENTS:
            return scenes.hare_turn(self.area, before, moment) if self._handed_over() else None
        if moment.name == "stop":
            if before.phase != PhaseName.RUNNING:
                return None
            self._stopped_s = self.media.motion.clock()
            self.theatre.ended.connect(self._unveiled, Qt.ConnectionType.SingleShotConnection)
            return scenes.stop(self.area, view, moment, self.media.portraits, words)
        return scenes.hand_over(self.area, before, view, moment) if self._handed_over() else None

    def arrival(self) -> Scene | None:
        return arrival(self.board, self._before, self._view) if self._handed_over() else None

    def key_pressed(self, event: QKeyEvent) -> None:
        """Handle typed letters and the pawn's arrows, and leave other keys to their commands."""
        if self._word.takes(event):
            return
        key = key_name(event)
        if key in ARROWS and self._view.phase == PhaseName.RUNNING:
            self._arrow_pressed(event)
        elif key == "Enter" and (step := self._first_step()):
            if not event.isAutoRepeat():
                self.play(step)
        elif len(key) > 1:
            super().key_pressed(event)
        elif key and not event.isAutoRepeat():
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            # A Cyrillic key is named after its Latin place, but the board may be Cyrillic too.
            typed = QKeySequence(event.key()).toString()
            step_for = partial(step_for_letter, self._view, other=shift)
            if lettered := step_for(typed) or step_for(key):
                self.play(lettered)

    def also_on_enter(self) -> str:
        """Let Enter press Stop too, once the pawn has moved.

        Before that, Enter has just turned the timer.
        """
        return "Space" if self._view.path else ""

    def first_focus(self) -> QWidget | None:
        return self.button_with_key("Space") or super().first_focus()

    def game_controls(self) -> list[Control]:
        """Return the controls without the letters, which are on the board."""
        return [control for control in super().game_controls() if control.key or control.box]

    def control_for(self, offer: Offer) -> Control:
        control, fresh = super().control_for(offer), not self._may_repeat
        match offer.move:
            case Stop():
                # As a held control it acts when the mouse goes down, as the key does.
                return control._replace(size=44, release=lambda: None)
            case Undo() if offer.instant:
                return control._replace(urgent=fresh)
            case Strike():
                roomy = control.box and control.box[2] >= _ROOM_FOR_A_CROSS
                return control._replace(size=30, icon=control.icon if roomy else "")
            case StepBack():
                return control
        if offer.role != Role.AID:
            return control
        waits = offer.move == SkipCard() and not (fresh and self._view.phase == PhaseName.RUNNING)
        # A joker to help names whoever is not speaking.
        return control._replace(size=28, urgent=not waits, looks=2 if offer.who else 1)

    def box_for(self, offer: Offer) -> Box | None:
        if offer.role == Role.ANSWER:  # The letters are on the board.
            return None
        if isinstance(offer.move, Strike):
            words = [move for move in self._view.moves if isinstance(move, Strike)]
            return word_boxes(len(words))[words.index(offer.move)]
        if offer.move == StepBack():
            return bar.UNDO if self._view.phase == PhaseName.STOPPED else None
        if offer.role != Role.AID:
            return super().box_for(offer)
        # Each joker's key has its place for the whole game.
        keys = ["F5", "F6", "F7", "F8"][: 1 + max(len(team.members) for team in self._view.teams)]
        return bar.share(bar.FREE, len(keys))[keys.index(offer.key)]

    def show_paused_sand(self, timer: SandTimer) -> None:
        timer.set_covered(self._view.phase == PhaseName.RUNNING, animated=False)

    def _show_enter(self, word: str) -> None:
        """While a word is in the field, Enter plays it and is not Stop's key."""
        if button := self.button_with_key("Enter"):
            button.key_is_taken = bool(word.strip())
            button.update()

    def _arrow_pressed(self, event: QKeyEvent) -> None:
        """With no step to take back, Down leads to the buttons. Up leads back to the pawn."""
        key, on_button = key_name(event), self.focused_button()
        if event.isAutoRepeat():
            return
        guard_of(self).arrowing = True
        if on_button and key == "Up":
            self.window().setFocus()
        elif on_button or (key == "Down" and StepBack() not in self._view.moves):
            super().key_pressed(event)
        elif move := self._steering.steer(self._view, key):
            self.play(move)
            return
        self.refresh()

    def _first_step(self) -> StepTo | StepBack | None:
        """With the arrows in use, Enter takes it too, unless it was meant to turn the timer."""
        view, late = self._view, self.media.motion.clock() - self._began_s < REST_S
        waiting = view.phase == PhaseName.RUNNING and not (view.path or self.focused_button())
        wanted = waiting and guard_of(self).arrowing and not late
        return self._steering.steer(view, "Up") if wanted else None

    def _handed_over(self) -> bool:
        before, view = self._before, self._view
        moved_on = view.turn > before.turn and view.teams == before.teams
        return moved_on and before.phase == PhaseName.STOPPED

    def _unveiled(self) -> None:
        now_s = self.media.motion.clock()
        if scenes.CURTAIN_S < now_s - self._stopped_s < scenes.STOP_S:
            self._unveiled_s = now_s

    def _tile_clicked(self, index: int) -> None:
        self.play(StepTo(spaces_within_reach(self._view)[index]))

    def _space_clicked(self, move: StepTo | StepBack) -> None:
        """A click that takes Stop's curtain away was not aimed at the letter behind it."""
        if self.media.motion.clock() - self._unveiled_s >= _BLIND_S:
            self.play(move)
