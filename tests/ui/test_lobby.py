"""The lobby, by mouse and keys."""

import pytest
from PySide6.QtCore import QPointF
from shiboken6 import isValid

from partybox.decks.pack import Kind, Pack, TermEntry
from partybox.games.labels import Level
from partybox.games.pronto.board import Place, flip, swap
from partybox.games.pronto.state import Handicap
from partybox.games.pronto.track import Space
from partybox.games.teams import Team
from partybox.match.activity.options import Options
from partybox.party.guests import Child
from partybox.people import name_of, names_of
from partybox.phones.network import addresses, firewall
from partybox.ui.kit.controls.button import Button
from partybox.ui.kit.controls.choice import Choice
from partybox.ui.kit.controls.field import Field
from partybox.ui.pronto import oval
from tests.helpers.sofa import arrow_to, choose


def add(room, names):
    room.click(room.find(Field, "Name"))
    room.type(names)
    room.press("Enter")


def line_up(room):
    return [" ".join(names_of(team.members)) for team in room.app.party.seats.forming.teams]


def centre(room, name):
    at = room.find(Button, name).property("stage_box").center()
    return at.x(), at.y()


def drag(room, name, to):
    start = centre(room, name)
    room.drag([start, (start[0] + 30, start[1]), to])
    room.wait()


@pytest.mark.parametrize("key", ["1", "2"])
def test_the_defaults_play_at_once_and_say_how_long(room, key):
    room.press(key)
    assert room.shows("minutes")
    room.press("Enter")
    assert len(room.match.teams) == 2
    assert room.app.store.guests.all() == []


def test_names_are_typed_in_a_row_and_the_first_replaces_all_placeholders(room):
    room.press("1")
    room.click("Player 1")
    room.type("Anna")
    room.press("Enter")
    assert line_up(room) == ["Anna"] and not room.shows("Player")
    assert room.shows("The Hare") and room.shows("It takes two")
    room.type("Ben, Cy")
    room.press("Enter")
    assert room.shows("Everyone alone")
    room.type(" Di  Lu ")
    room.click("Start")
    assert [team.members for team in room.match.teams] == [("Anna", "Cy"), ("Ben", "Di Lu")]


def test_a_second_guest_of_the_same_name_is_asked_for_an_initial(room):
    room.press("1")
    room.click("Player 1")
    room.type("Anna, Ben, anna, Cy")
    room.press("Enter")
    assert len(room.app.party.guests.here) == 2
    assert room.shows("The name Anna is taken") and room.find(Field, "Name").text() == "anna, Cy"


def test_a_refused_name_stays_in_the_field_and_an_arrival_does_not_disturb_typing(room):
    room.press("1", "A")
    room.app.party.guests.knock("Zoe")
    room.type("nn," + "x" * 41)
    room.press("Enter")
    assert line_up(room) == ["Zoe ann"]
    assert room.shows("40 characters") and room.find(Field, "Name").text() == "x" * 41


def test_teams_are_named_coloured_seated_and_kept_for_a_restart_and_the_other_game(open_room):
    room = open_room()
    room.click("Activity")
    add(room, "Ann, Cy, Ben, Di")
    for name in ("Foxes", "Play earlier", "Foxes", "Change colour", "Owls"):
        room.click(name)
    room.click(room.find(Field, "Team name"))
    room.press("Ctrl+A")
    room.type("Night owls")
    room.press("Enter", "Enter")
    teams = (Team("Foxes", ("Cy", "Di"), 2), Team("Night owls", ("Ann", "Ben"), 0))
    room.click("Play Pronto")
    assert room.app.party.next.setup.teams == teams
    room = open_room()
    room.press("1", "Enter")
    assert room.match.teams == teams


def test_people_move_by_dragging_and_by_keyboard(room):
    room.press("1")
    add(room, "A, B, C, D, E")
    drag(room, "A", centre(room, "D"))
    assert line_up(room) == ["C E", "B D A"]
    drag(room, "C", centre(room, "D"))
    assert line_up(room) == ["D E", "B C A"]
    drag(room, "A", (1200, 930))
    assert line_up(room) == ["D E", "B C"] and room.shows("Sitting out")
    room.find(Button, "A").setFocus()
    room.press("Shift+Up", "Shift+Right", "Shift+Up")
    assert line_up(room) == ["D E", "B A C"]


def test_everyone_alone_gives_way_to_teams_for_a_seventh_guest(room):
    room.press("2")
    add(room, "A, B, C, D, E, F")
    assert room.shows("Everyone alone")
    add(room, "G")
    room.choose("Teams", -1)
    assert sorted(" ".join(line_up(room)).split()) == [*"ABCDEFG"]
    assert not room.shows("Everyone alone")


def test_the_game_for_three_offers_no_open_rounds_and_packs_have_titles(room):
    room.press("1")
    room.click("Options and cards")
    assert room.shows("Open Rounds") and room.shows("Classic terms")
    assert not room.shows("activity-en")
    for name in "ABC":
        room.app.party.guests.arrive(name)
    room.wait()
    assert not room.shows("Open Rounds")


def test_a_pack_too_small_for_a_game_gets_a_warning(room):
    room.app.store.packs.save(Pack("Tiny", Kind.TERMS, (TermEntry("One"), TermEntry("Two"))))
    room.press("1")
    room.click("Options and cards")
    room.click("Tiny")
    assert not room.shows("Mix in another")
    room.click("Classic terms")
    assert room.shows("Only 2 terms")


def test_nothing_listens_before_the_click_and_help_comes_if_no_phone_does(room, monkeypatch):
    monkeypatch.setattr(addresses, "home_address", lambda: "127.0.0.1")
    monkeypatch.setattr(addresses, "PORT", 0)
    room.press("1")
    room.click("How do cards stay secret?")
    room.click("QR card")
    assert room.app.settings.qr_card and room.find(Button, "QR card").isChecked()
    room.click("Done")
    room.press("Esc")
    assert room.app.phones.server is None
    room.click("Join by phone")
    assert room.shows("The code to scan") and room.shows("No camera?")
    room.wait(firewall.PATIENCE_S)
    room.click("No more newcomers")
    assert room.shows("No phone yet?") and not room.app.party.guests.door_open


def test_a_guests_page_changes_all_that_is_known_of_them(room):
    room.press("1")
    add(room, "Ann, Ben, Anne")
    guests = room.app.party.guests
    room.click("Ann")
    for title in ("Language", "Child"):
        room.choose(title)
    for name in ("Choose the help", "Green themes", "Done"):
        room.click(name)
    room.click("Draw a portrait")
    room.drag([(400, 400), (500, 500), (600, 400)])
    room.click("Keep it")
    room.click(room.find(Field, "Name"))
    room.press("Ctrl+A")
    room.type("Anna")
    room.click("Done")
    anna = guests.named("Anna")
    assert (anna.language, anna.child) == ("en", Child(green_themes=False))
    assert guests.portrait(anna.id)
    room.click("Anne")
    room.click("Merge with…")
    room.click("Anna")
    assert room.shows("Anne is now Anna")
    room.press("Ctrl+Z")
    assert [guest.name for guest in guests.here] == ["Anna", "Ben", "Anne"]
    for name in ("Back", "Anne", "Merge with…", "Anna"):
        room.click(name)
    room.click("Anna goes home")
    room.click("Ben")
    room.click("Delete guest")
    assert (guests.here, [guest.id for guest in guests.earlier]) == ([], [anna.id])
    room.click("Anna")
    assert line_up(room) == ["Anna"]


def test_children_are_picked_by_their_faces_from_the_lobby(room):
    room.press("1")
    add(room, "Ann, Ben, Cy")
    for name in ("Children", "Ann", "Cy", "Ben", "Ann"):
        room.click(name)
    assert [room.find(Button, name).isChecked() for name in ("Ann", "Ben")] == [False, True]
    room.click("Done")
    assert [guest.child for guest in room.app.party.guests.here] == [None, Child(), Child()]
    assert room.find(Button, "Ben").accessibleDescription() == "Child"


def test_no_two_guests_look_alike_and_nobody_changes_when_others_go(room):
    guests, features = room.app.party.guests, room.app.media.portraits.features
    here = [guests.arrive(f"Guest {number}").id for number in range(24)]
    faces = [features(person) for person in here]
    assert len({face.colours for face in faces[:10]}) == 10
    for part in ("top", "head", "eyes"):
        assert len({(face.colours, getattr(face, part)) for face in faces}) == 24
    guests.leave(here[0])
    guests.arrive("Latecomer")
    assert [features(person) for person in here] == faces


def test_every_activity_option_reaches_the_game(room):
    room.click("Activity")
    room.click("Options and cards")
    for title in (
        "Sand",
        "Card values",
        "Precision",
        "Open Rounds",
        "Drawing",
        "Language of the deck",
    ):
        room.choose(title)
    room.click("Start")
    assert room.view.options == Options(
        seconds=75, adjust=1, exact=True, red_percent=20, paper=True
    )
    assert room.match.setup.packs == ("activity-de",)


def test_level_and_extra_time_follow_their_player(room):
    room.click("Pronto")
    room.click("Pawn of Player 2")
    room.choose("Themes")
    room.choose("Extra time")
    room.click("Play earlier")
    room.click("Start")
    assert name_of(room.match.teams[0].name) == "Player 2"
    assert room.match.setup.handicaps == (Handicap(Level.RED, 5), Handicap())
    assert room.view.duration_s == 35


def test_pieces_flip_and_swap_by_clicking(room):
    room.click("Pronto")
    room.click("Board")
    printed = room.app.party.next.setup.board
    room.click_stage(oval.centre(Space(7, 2)))
    room.click_stage(oval.CENTRE + QPointF(0, -300))
    room.click("Swap the ends")
    expected = swap(flip(flip(printed, Place.RIGHT), Place.MIDDLE))
    shown = room.screen.page.board.spaces
    assert all(item.letters == expected.letters(space) for space, item in shown.items())
    room.click("Start")
    assert room.view.board == expected


def test_fresh_letters_are_new(room):
    room.click("Pronto")
    room.click("Board")
    printed = room.app.party.next.setup.board
    room.click("Fresh letters")
    assert not set(room.app.party.next.setup.board.pieces) & set(printed.pieces)


def test_the_practice_run_is_uncovered(room):
    room.click("Pronto")
    room.click("Board")
    room.click("Practice run", wait=12)
    room.screen.page.frame()
    assert "18" in room.texts()


def test_the_lobby_works_with_the_keyboard_alone(room):
    room.press("1")
    choose(room, "Options and cards")
    arrow_to(room, "Sand")
    room.press("Enter", "Left", "Enter", "Down", "Enter", "Left", "Esc")
    choose(room, "Start")
    assert (room.view.options.seconds, room.view.options.adjust) == (45, -1)


@pytest.mark.parametrize("seated", [0, 1])
@pytest.mark.parametrize("game", ["1", "2"], ids=["activity", "pronto"])
def test_every_page_works_with_too_few_at_the_table(room, game, seated):
    room.press(game)
    add(room, "Ann, Ben")
    for name in ("Ann", "Ben")[seated:]:
        room.app.party.seats.forming.remove_person(name)
    for tab in [tab.caption for tab in room.screen._tabs]:
        room.click(tab)
        for choice in room.screen.findChildren(Choice):
            if isValid(choice) and choice.isVisible():
                room.choose(choice.accessibleName())
        assert room.stale_pixels() == 0
    room.click("Start")
    assert room.match.teams[-1].is_hare
