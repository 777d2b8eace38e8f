"""Changing a game from the pause menu, with the mouse alone and with the keyboard alone."""

from PySide6.QtWidgets import QApplication

from partybox.games.labels import Level
from partybox.games.teams import solo
from partybox.people import names_of
from partybox.store.guests import Guest
from partybox.ui.host.finale import WinnerScreen
from partybox.ui.host.pause import PauseScreen
from partybox.ui.kit.controls.field import Field
from partybox.ui.kit.screens import places
from tests.helpers.room import FOUR_TEAMS, THREE

TURN = ("3", "3", "Enter", "Enter", "Space", "G", "Enter")


def members(room):
    return [" ".join(names_of(team.members)) for team in room.match.teams]


def pause_and_click(room, *names):
    room.press("Esc", wait=2)
    for name in names:
        room.click(name, wait=2)


def tab_to(room, name):
    for _ in range(60):
        room.press("Tab", wait=0)
        if QApplication.focusWidget().accessibleName() == name:
            room.press("Enter", wait=2)
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_a_plus_focuses_its_field_and_the_newcomer_can_perform_next(room):
    room.start("activity")
    pause_and_click(room, "Players", "Add a player")
    room.type(" Zoe ")
    room.press("Enter")
    for name in ("Ben", "Ben goes home", "Zoe", "Zoe is next", "Owls"):
        room.click(name)
    room.choose("Place")
    room.press("Esc", "Esc", "Enter")
    assert (members(room), room.view.performer) == (["Ann Zoe", "Cy Di"], "Zoe")
    assert room.view.positions == (1, 0)


def test_the_keyboard_alone_adds_moves_and_removes(room):
    room.start("activity")
    room.press("Esc", wait=2)
    tab_to(room, "Players")
    for name in ("Yan", "Zoe", "Max"):
        room.press("+")
        room.type(name)
        room.press("Enter")
    for name in (
        *("Yan", "Change teams", "Start a new team with…", "Zoe"),
        *("Max", "Change teams", "Join Foxes"),
        *("Ann", "Ann goes home", "Ben joins Bears"),
    ):
        tab_to(room, name)
    room.press("Esc", "Enter")
    assert members(room) == ["Cy Di Max", "Yan Zoe Ben"]
    assert len(room.screen.board.pawns) == 2 and room.stale_pixels() == 0


def test_the_mouse_alone_adds_a_known_guest_and_a_stranger(room):
    room.app.store.guests.save(Guest("1", "Lena"))
    room.start("pronto", solo(["Mia", "Dev"]))
    pause_and_click(
        room, "Players", "Add a player", "Lena", "Add a player", "Someone without a name"
    )
    assert members(room) == ["Mia", "Dev", "Lena", "Player 1"]


def test_a_taken_name_is_refused_and_stays_in_its_field(room):
    room.start("activity")
    pause_and_click(room, "Players", "Add a player")
    room.type("ann")
    room.press("Enter")
    assert room.shows("The name Ann is taken") and room.find(Field, "Name").text() == "ann"


def test_the_board_takes_on_a_change_that_waited_and_undo_takes_it_off_again(room):
    room.start("activity", FOUR_TEAMS, red_percent=0)
    room.press(TURN[0])
    pause_and_click(room, "Players", "Foxes", "All of Foxes go home", "Back", "Continue")
    assert room.shows("Next turn: Cy and Di leave.")
    room.press(*TURN[1:], wait=2)
    assert (len(room.screen.board.pawns), room.view.performer) == (3, "Eve")
    room.press("Ctrl+Z")
    assert len(room.screen.board.pawns) == 4


def test_a_pawn_that_was_removed_by_mistake_comes_back(room):
    room.start("pronto", THREE)
    pause_and_click(room, "Players", "Bo", "Bo goes home", "Bring the pawn back")
    assert members(room) == ["Ann", "Bo", "Cy"]


def test_with_too_few_people_the_game_ends_with_a_podium_and_a_record(room):
    room.start("activity", THREE)
    room.match.place(1, 4)
    pause_and_click(room, "Players", "Ann", "Ann goes home", "End now")
    assert isinstance(room.screen, WinnerScreen) and room.shows("Bo wins")
    assert [game.winners for game in room.app.store.history.games()] == [(1,)]
    room.wait(9)
    room.press("Ctrl+Z")
    assert isinstance(room.screen, PauseScreen) and not room.app.store.history.games()


def test_l_calls_the_last_round_and_plays_on_even_if_pressed_again(room):
    room.start("activity", red_percent=0)
    room.press("Esc", "L", "Esc", "L", wait=2)
    assert not room.match.paused and room.shows("Last round!")
    room.press(*TURN, wait=2)
    pause_and_click(room, "Skip this turn")
    assert room.shows("Team Owls wins")


def test_sand_theme_colour_and_packs_change_but_not_the_jokers(room):
    room.start("pronto")
    pause_and_click(room, "Players", "Owls")
    room.choose("Themes")
    room.press("Esc", "Esc")
    room.click("Options and cards")
    assert not room.shows("Jokers each")
    room.choose("Sand")
    room.click(next(b for b in room.screen.buttons() if b.caption.startswith("Food")))
    room.press("Esc", "Enter", "Enter", wait=2)
    assert (room.view.duration_s, room.view.theme.level) == (40, Level.RED)
    assert len(room.match.setup.packs) == 2


def test_a_changed_game_resumes_and_its_statistics_open(room):
    room.start("activity", FOUR_TEAMS, red_percent=0)
    game_id = room.app.games.game_id
    room.press(*TURN, "3", wait=2)
    room.match.forming.remove_team(0)
    room.match.forming.add_team(["Yan", "Zoe"])
    room.go(places.HOME)
    room.go(places.SavedGame(game_id))
    room.wait(2)
    room.press("Enter", *TURN[1:], wait=2)
    assert members(room)[::3] == ["Cy Di", "Yan Zoe"]
    room.match.end_now()
    room.go(places.Statistics(game_id))
    assert room.shows("Owls (left)")


def test_the_pause_follows_a_change_from_elsewhere(room):
    room.start("activity")
    pause_and_click(room, "Players", "Ben", "Change teams")
    room.match.forming.remove_person("Ben")
    room.wait()
    assert room.shows("Pawn of Ann") and not room.shows("Ben")
