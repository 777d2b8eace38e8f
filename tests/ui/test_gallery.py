import re
from datetime import timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLineEdit

from partybox.drawing import HEIGHT, WIDTH, Clear, Drawing, Point, Stroke
from partybox.games.labels import Outcome
from partybox.store.gallery import Caption, insert_sql
from partybox.ui.gallery.export import file_name
from partybox.ui.gallery.replay import Replay
from partybox.ui.kit.controls.button import Button
from partybox.ui.kit.pad.ink import INK
from partybox.ui.kit.pad.pace import Pace
from partybox.ui.kit.pad.widget import SketchPad
from partybox.ui.kit.paint import text
from partybox.ui.kit.screens import places
from tests.helpers.play import draw_a_lighthouse
from tests.helpers.records import EVENING, flower, hang

MARKUP = '<b>R&D</b> "a/b"'

# The offscreen platform says this of every dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints")


def ink(image):
    spots = ((x, y) for x in range(0, image.width(), 4) for y in range(0, image.height(), 4))
    return sum(image.pixel(x, y) == INK.rgb() for x, y in spots)


def ink_on_show(room):
    return ink(room.screen.findChild(SketchPad).grab().toImage())


def ticking(room):
    return any(timer.isActive() for timer in room.window.findChildren(QTimer))


def view(room, term):
    room.click("Gallery")
    room.click(term, wait=5)


def slideshow(room):
    room.go(places.Gallery("game"))
    room.wait(0)


def save(room, button, path, wait=True):
    """Returns the name that the chooser proposed."""
    room.click(button)
    dialog = room.window.findChild(QFileDialog)
    field = dialog.findChild(QLineEdit)
    proposed = field.text()
    field.setText(str(path))
    dialog.accept()
    room.wait()
    while wait and room.shows("Saving “"):
        room.wait()
    return proposed


def test_an_empty_gallery_says_how_to_fill_it(room):
    room.click("Gallery")
    assert room.shows("The walls are still bare")
    room.press("Esc")
    slideshow(room)
    assert room.shows("No drawings from this game")


def test_the_winners_screen_replays_what_was_drawn(room):
    room.start("activity", red_percent=0)
    room.press("3")
    with room.holding("P"):
        room.press("1")
    room.press("Enter", "Enter")
    draw_a_lighthouse(room)
    room.match.place(0, 48)
    room.press("Space", "G", "Enter", "G")
    assert room.shows(room.match.turns[0].term) and room.shows("Drawn by Ann")
    assert ink_on_show(room) > 0
    room.press("Esc")
    assert room.shows("Rematch")


def test_heavy_drawings_fill_the_wall_one_by_one_and_the_rest_wait_unpainted(room, monkeypatch):
    rows = (tuple(Point(x, y, 20, 0) for x in range(0, WIDTH, 20)) for y in range(0, HEIGHT, 5))
    black = Drawing(tuple(Stroke(False, points) for points in rows))
    for serial in range(8):
        caption = Caption(serial, f"Night {serial}", "Ann", Outcome.GUESSED)
        room.app.store.saves.write(insert_sql("game", caption, black, EVENING.timestamp() + serial))
    painted, fit = [], text.fit
    monkeypatch.setattr(text, "fit", lambda words, *box: painted.append(words) or fit(words, *box))
    room.go(places.Gallery())
    while not painted or any(pace.is_busy for pace in room.window.findChildren(Pace)):
        room.wait_for_qt()
    first_is_whole = len(painted) - painted[::-1].index("Night 7")
    assert painted[:first_is_whole].count("Night 0") == 1
    assert not room.stale_pixels()
    last = room.find(Button, "Night 0").grab().toImage()
    assert last.pixelColor(last.width() // 2, last.width() // 2) == INK


def test_the_wall_pages_from_the_newest_to_the_oldest(room):
    hang(room, [f"term {n}" for n in range(10)])
    room.click("Gallery")
    assert room.find(Button, "term 8").accessibleDescription() == "Drawn by Ann · Foul"
    assert room.shows("1–8 of 10") and not room.shows("term 1")
    room.find(Button, "Next").setFocus()
    room.press("Enter")
    assert room.shows("9–10 of 10") and room.shows("term 0")
    assert room.find(Button, "Previous").hasFocus()


def test_a_thumbnail_shows_its_drawing(room):
    room.window.resize(1920, 1080)
    hang(room, ["kite"])
    room.click("Gallery")
    assert ink(room.find(Button, "kite").grab().toImage().copy(20, 20, 390, 210)) > 20


def test_the_keyboard_alone_opens_a_drawing_and_moves_on(room):
    hang(room, ["kite", "moon", "boat"])
    room.click("Gallery")
    room.press("Right", "Right", "Enter")
    assert room.screen.accessibleName() == "moon"
    room.press("Right", "Right")
    assert room.screen.accessibleName() == "kite"


def test_the_slideshow_draws_each_of_the_games_drawings_in_turn_and_then_rests(room):
    hang(room, ["kite", "moon"])
    hang(room, ["boat"], "another game")
    slideshow(room)
    seen = []
    for _ in range(3):
        room.wait(1.4)
        seen.append(ink_on_show(room))
    assert 0 < seen[0] < seen[1] < seen[2] and room.shows("kite")
    room.wait(2.5)
    assert room.shows("moon") and room.shows("2 of 2") and ink_on_show(room) < seen[0]
    room.wait(7)
    assert room.shows("Slideshow") and not ticking(room)


def test_a_pause_or_another_screen_stops_the_slideshow(room):
    hang(room, ["kite", "moon"])
    slideshow(room)
    room.wait()
    room.press("Space", wait=20)
    assert room.shows("kite") and not ticking(room)
    room.press("Space")
    room.go(places.SETTINGS)
    room.wait(20)
    room.press("Esc")
    assert room.shows("kite")


def test_reduced_motion_shows_whole_drawings_at_an_easy_pace(room):
    room.app.preferences.change(reduced_motion=True)
    hang(room, ["kite", "moon"])
    slideshow(room)
    at_once = ink_on_show(room)
    room.wait(2)
    assert ink_on_show(room) == at_once > 0 and room.shows("kite")
    room.wait(1)
    assert room.shows("moon")


def test_a_replay_cuts_long_pauses_and_ends_as_the_drawing_did():
    first, second = flower().marks
    drawing = Drawing((first, Clear(30), second), divided=True)
    replay = Replay(drawing, lambda: 0.0)
    assert replay.duration_s <= 4
    replay.advance(0.5)
    assert replay.sheet.drawing.marks  # Half way, and not still in the long think.
    replay.advance(1)
    [stroke] = replay.sheet.drawing.visible_strokes()
    assert [(p.x, p.y) for p in stroke.points] == [(p.x, p.y) for p in second.points]
    assert replay.sheet.drawing.divided


def test_deleting_takes_one_press_and_undo_puts_the_drawing_back_in_view(room):
    hang(room, ["kite", "moon"])
    view(room, "moon")
    room.press("Del")
    assert [entry.term for entry in room.app.store.gallery.page(0, 9)] == ["kite"]
    room.press("Ctrl+Z")
    assert room.screen.accessibleName() == "moon" and room.shows("1 of 2")
    room.press("Del", "Del")
    assert room.shows("No drawings left")
    room.click("Undo")
    assert room.screen.accessibleName() == "kite"
    room.press("Del", "Esc")
    assert room.shows("The walls are still bare")


def test_a_double_click_deletes_one_drawing(room):
    hang(room, ["kite", "moon"])
    view(room, "kite")
    room.click("Delete", wait=0.1)
    room.click("Delete")
    assert room.app.store.gallery.count() == 1


def test_a_damaged_drawing_says_so_and_hides_no_other(room):
    hang(room, ["kite", "moon"])
    room.app.store.saves.write([("UPDATE drawings SET drawing = x'00' WHERE id = 'game-1'", ())])
    view(room, "moon")
    assert room.shows("This drawing cannot be read.")
    room.press("Right", wait=5)
    assert ink_on_show(room) > 0 and not room.shows("cannot be read")


def test_a_drawing_is_saved_as_png(room, tmp_path):
    hang(room, [MARKUP])
    view(room, MARKUP)
    assert save(room, "Save PNG", tmp_path / "mine") == "partybox-b-R&D-b-a-b.png"
    image = QImage(str(tmp_path / "mine.png"))
    assert image.width() == 1600 and ink(image.copy(0, 0, 1600, 900)) > 500
    assert room.shows("Saved as “mine.png”")
    save(room, "Save PNG", tmp_path / "Party 31.12")
    assert (tmp_path / "Party 31.12.png").exists()
    room.click("Save SVG")
    assert Path(room.window.findChild(QFileDialog).directory().path()) == tmp_path


def test_a_term_stays_text_in_an_svg(room, tmp_path):
    hang(room, [MARKUP], artist="<i>Ann")
    view(room, MARKUP)
    save(room, "Save SVG", tmp_path / "mine.svg")
    root = ElementTree.parse(tmp_path / "mine.svg").getroot()
    texts = [element.text for element in root.findall(".//{*}text")]
    assert texts == [MARKUP, "Drawn by <i>Ann · Guessed"]
    assert root.findall(".//{*}path") and not root.findall(".//{*}b")


def test_the_pdf_is_one_sheet_of_that_evening(room, tmp_path):
    hang(room, ["kite"] * 14)
    hang(room, ["moon"], "next week", EVENING + timedelta(days=7))
    view(room, "moon")
    assert save(room, "Save the evening as PDF", tmp_path / "one") == "partybox-2026-03-21.pdf"
    room.click("Next")
    assert save(room, "Save the evening as PDF", tmp_path / "many") == "partybox-2026-03-14.pdf"
    one, many = ((tmp_path / name).read_bytes() for name in ("one.pdf", "many.pdf"))
    assert len(re.findall(rb"/Type /Page\b", many)) == 1 and b"/ToUnicode" in many
    assert len(many) > 4 * len(one)


def test_a_long_pdf_shows_progress_and_can_be_cancelled(room, tmp_path):
    hang(room, ["kite"] * 200)
    view(room, "kite")
    save(room, "Save the evening as PDF", tmp_path / "all.pdf", wait=False)
    assert room.shows("Saving “all.pdf”")
    room.press("Esc")
    assert not (room.shows("Saved as") or (tmp_path / "all.pdf").exists())
    save(room, "Save the evening as PDF", tmp_path / "all.pdf")
    assert room.shows("Saved as") and (tmp_path / "all.pdf").read_bytes().rstrip().endswith(
        b"%%EOF"
    )


def test_a_file_that_cannot_be_written_is_reported(room, tmp_path):
    hang(room, ["kite"])
    view(room, "kite")
    room.click("Save PNG")
    # As when a stick is pulled out just after the choice.
    room.window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "kite.png"))
    assert room.shows("“kite.png” cannot be written") and not room.shows("Saved")


@pytest.mark.parametrize("term", ["../up", "CON", "???", "a\\b:c\n", "🎈" * 120, ". ."])
def test_a_term_never_makes_a_bad_file_name(term):
    name = file_name(term, "png")
    assert re.fullmatch(r'partybox[^\\/:*?"<>|.\s]*\.png', name) and len(name.encode()) <= 255


def test_two_picks_reach_any_of_600_pages(room):
    store, drawing = room.app.store, Drawing()
    captions = (Caption(n, f"term {4800 - n}", "Ann", Outcome.GUESSED) for n in range(4800))
    made_s = EVENING.timestamp()
    rows = (insert_sql("game", one, drawing, made_s + 3600 * one.serial) for one in captions)
    store.saves.write([statement for both in rows for statement in both])
    room.click("Gallery")
    room.click("Go to a day")
    for numbers in ("3265–3456", "3329–3336"):
        [part] = [b for b in room.screen.buttons() if b.accessibleDescription() == numbers]
        room.click(part)
    assert room.shows("term 3329") and room.shows("3329–3336 of 4800")
