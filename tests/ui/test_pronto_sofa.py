"""Pronto from the sofa: the large letters, and the moments."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from partybox.games.pronto.board import Place
from partybox.games.pronto.moves import StepTo
from partybox.games.pronto.track import Space
from partybox.games.pronto.view import PhaseName
from partybox.games.teams import Team, solo
from partybox.match.prompts.prompt import SHARED, Letter
from partybox.ui.kit.layout.stage import box_of
from partybox.ui.pronto import infield, oval, scenes
from partybox.ui.system.sound import Cue
from tests.helpers.play import run
from tests.tour import pronto_moments

TRIO = solo(["Mia", "Dev", "Anna"])


def start(room, *bases):
    room.start("pronto", TRIO)
    for team, base in enumerate(bases):
        room.match.place(team, base)
    room.press("Enter")
    room.press("Enter", wait=0)


@pytest.mark.parametrize(
    ("bases", "reached"),
    [
        ([], [(1, 1), (1, 2), (1, 3), (1, 4)]),
        ([Space(5, 1)], [(6, 1), (5, 2)]),
        ([Space(14, 3), Space(15, 3), Space(14, 2)], [(14, 1), (16, 3), (14, 4)]),
        ([Space(10, 2)], [(10, 1), (11, 1), (11, 2), (11, 3), (11, 4), (10, 3)]),
    ],
)
def test_the_letters_within_reach_stand_as_the_pawn_faces_them(room, bases, reached):
    start(room, *bases)
    view, reach = room.view, room.screen.area.reach
    wanted = tuple(Letter(view.board.letters(Space(*at)), at[0] - view.pawn.row) for at in reached)
    assert {move.space for move in view.moves if isinstance(move, StepTo)} == set(reached)
    assert reach.letters == wanted
    assert [room.match.prompt(seat).letters for seat in ("Mia", SHARED, "Dev")] == [wanted] * 2 + [
        ()
    ]
    tiles = infield.tiles(wanted, box_of(reach))
    assert all(box_of(reach).adjusted(-1, -1, 1, 1).contains(tile) for tile in tiles)
    assert not any(a.intersects(b) for a, b in combinations(tiles, 2))
    assert all(
        tile.height() > (200 if to.rows else 140) for to, tile in zip(wanted, tiles, strict=True)
    )
    room.press("Esc")
    assert room.match.prompt("Mia").letters == ()


@pytest.mark.parametrize("size", [(1280, 720), (1367, 911)])
def test_a_step_leaves_nothing_of_the_last_letters_or_speaker_behind(open_room, size):
    room = open_room(size=size)
    room.start("pronto", [Team("Owls", ("Al", "Maximiliane"), 0), Team("Elks", ("Cy", "Di"), 1)])
    room.press("Enter", "Enter")
    for key in ("Up", "Right", "Up", "Up", "Left", "Up", "Up", "Up", "Down", "Up", "Up"):
        room.press(key)
        assert not room.stale_pixels()
    assert room.view.pawn.row > 4


def test_the_rows_at_stake_follow_the_path(room):
    start(room, Space(5, 1))
    run(room, 3)
    assert room.shows("3 rows at stake")
    room.press("Backspace", "Backspace")
    assert room.shows("1 row at stake")


@pytest.mark.parametrize("letters", ["ЖЦЩ", "Щ", "JÑQ", "Ñ", "Й", "IJW"])
@pytest.mark.parametrize("size", [(216, 208), (82, 150)])
def test_wide_and_accented_letters_stay_on_their_tile(room, letters, size):
    picture = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        infield._paint_tile(painter, QRectF(3, 3, size[0] - 6, size[1] - 6), Letter(letters, 0))
    ink = [
        (x, y)
        for x in range(size[0])
        for y in range(size[1])
        if (colour := picture.pixelColor(x, y)).alpha() > 128 and colour.lightness() < 70
    ]
    face = QRectF(6, 4, size[0] - 12, size[1] - 15)
    assert ink and all(face.contains(QPointF(*spot)) for spot in ink)


def test_until_the_cover_lifts_stop_is_the_same_in_time_and_too_late(open_room):
    def watch(run_s):
        room = open_room(size=(640, 360))
        start(room)
        run(room, 3)
        room.wait(run_s)
        room.cues.clear()
        room.press("Space", wait=0)
        frames = []
        for _ in range(6):
            # The theme is not the same twice, and the curtain has yet to hide it.
            room.screen.card.hide()
            frames.append((room.picture(), set(room.texts()), list(room.cues)))
            room.wait(scenes.LIFT_S / 5.01)
        return frames, room.match.prompt().moment, room.picture()

    (*in_time, lifted), (*too_late, lifted_late) = watch(5), watch(50)
    assert in_time == too_late
    assert lifted != lifted_late


def test_a_key_ends_stop_and_hands_over_but_a_click_moves_no_hidden_pawn(room):
    start(room)
    room.press("Space", wait=2)
    room.click_stage(oval.centre(Space(1, 1)), wait=0.5)
    assert (room.screen.theatre.scene, room.view.path) == (None, ())
    room.click_stage(oval.centre(Space(1, 1)))
    assert room.view.pawn == (1, 1)
    room.press("Enter", "Enter", "Enter", "Space", "Enter", wait=0.4)
    assert (room.view.phase, room.view.team) == (PhaseName.WAITING, 2)
    assert room.screen.headline.isVisible() and room.screen.timer.isVisible()


def test_the_pieces_fly_in_one_at_a_time_as_two_would_double_a_frame(open_room):
    room = open_room(size=(640, 360))
    next(pronto_moments.scenes(room))
    board, movers = room.screen.board, set()
    stage = board.sceneRect()
    while room.screen.theatre.scene:
        before = [piece.pos() for piece in board.pieces]
        room.wait(1 / 30)
        moved = (p for p, was in zip(board.pieces, before, strict=True) if p.pos() != was)
        movers.add(tuple(p.place for p in moved if p.sceneBoundingRect().intersects(stage)))
    assert movers == {(), *((place,) for place in Place)}


@pytest.mark.parametrize("reduced", [False, True])
def test_every_moment_comes_to_rest_with_each_pawn_in_its_place(open_room, reduced):
    room, staged = open_room(size=(640, 360), reduced_motion=reduced), []
    for name in pronto_moments.scenes(room):
        if room.match.winners:
            break
        staged.append(room.match.prompt().moment.name)
        duration_s = room.screen.theatre.scene.duration_s
        assert duration_s <= 3
        for _ in range(4):
            room.wait(duration_s / 3.9)
            assert room.stale_pixels() == 0, name
        view, board = room.view, room.screen.board
        for team, base in enumerate(view.bases):
            at = view.pawn if team == view.team else base
            pawn = board.pawns[team]
            assert (pawn.pos(), pawn.rotation(), pawn.scale()) == (oval.foot(at, team, 4), 0, 1)
            assert board.bases[team].pos() == oval.foot(base, team, 4)
    assert staged == ["begin", "stop", "climb", "stop", "tumble", "last-round"]
    assert {Cue.IN_TIME, Cue.TOO_LATE, Cue.TUMBLE, Cue.LAST_ROUND} <= set(room.cues)
