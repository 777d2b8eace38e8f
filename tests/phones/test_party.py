"""The party from the phones' side: joining, the remote, the hat, and a restart."""

from contextlib import closing

import pytest

from partybox.games.labels import Mode
from partybox.games.teams import players
from partybox.party.party import Stage
from partybox.phones.network.addresses import Candidate
from partybox.ui.kit.screens import places
from tests.helpers.play import stand_on
from tests.phones.test_activity import term
from tests.phones.wire import Network, interfaces


def arrive(network, name):
    phone = network.connect()
    phone.write(name)
    return phone


def make_host(room, network, name):
    guests = room.app.party.guests
    guests.set_remote(guests.named(name).id, True)
    network.settle()


def test_guests_type_their_names_and_choose_their_teams(room, network):
    room.go(places.Lobby("activity"))
    phones = {name: arrive(network, name) for name in ("Ann", "Ben", "Cy", "Di", "Eve")}
    assert all(room.shows(name) for name in phones)
    seats = room.app.party.seats
    larger = max(seats.teams, key=lambda team: len(team.members))
    other = next(team for team in seats.teams if team is not larger)
    mover = larger.members[0]
    phones[mover].tap("Choose a team", f"Join {other.name}")
    assert seats.teams[seats.forming.team_of(mover)].name == other.name
    assert other.name in phones[mover].page["note"]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("ann", "has a phone already"), ("A\u200bnn", "has a phone already"), ("\u202e ", "name")],
)
def test_a_name_that_cannot_be_had_is_refused_on_that_phone_alone(room, network, typed, refusal):
    ann, other = arrive(network, "Ann"), arrive(network, typed)
    assert (other.last("seated"), ann.page["news"]) == (None, "")
    assert refusal in other.page["news"]
    assert [guest.name for guest in room.app.party.guests.here] == ["Ann"]


def test_a_latecomer_joins_without_a_pause_until_the_door_is_closed(room, network):
    room.start("activity")
    assert room.shows("Scan to join")
    waiting = network.connect()
    field = waiting.page["field"]
    arrive(network, "Eve")
    assert ("Eve" in players(room.match.teams), room.match.paused) == (True, False)
    room.app.party.guests.set_door(False)
    waiting.say("write", ticket=field["ticket"], text="Finn")
    room.wait()
    assert (waiting.last("seated"), waiting.page["field"]) == (None, None)
    assert not room.shows("Scan to join")


def test_a_guest_cannot_use_the_hosts_tickets_nor_a_former_host_their_own(room, network):
    room.start("activity")
    ann, ben = network.join("Ann"), network.join("Ben")
    make_host(room, network, "Ann")
    tickets = [ann.buttons["Pause"], ann.buttons["Host's remote"]]
    ann.tap("Host's remote")
    ann.tap("This turn")
    tickets.append(ann.buttons["Skip this turn"])
    ann.tap("Back", "End the game")
    tickets += [ann.buttons[text] for text in ("End now", "Last round")]
    assert not {"Pause", "Host's remote"} & set(ben.buttons)
    for ticket in tickets:
        ben.say("tap", ticket=ticket)
    guests = room.app.party.guests
    guests.set_remote(guests.named("Ann").id, False)
    for ticket in tickets:
        ann.say("tap", ticket=ticket)
    match = room.match
    assert (match.paused, match.is_over, match.turn, match.last_round) == (False, False, 0, False)


def test_the_remote_changes_the_game_and_is_told_no_term_that_it_must_guess(room, network):
    room.start("activity", red_percent=0)
    stand_on(room, Mode.ACT, 5)
    ben = network.join("Ben")
    make_host(room, network, "Ben")
    room.press("4")
    secret = term(room)
    ben.tap("Host's remote", "Options and cards", "Sand", "90 seconds", "Cards", "Food")
    ben.tap("Back", "Back", "Back")
    assert (room.match.next_setup.options.seconds, room.match.setup.packs[-1]) == (90, "food-en")
    ben.tap("Pause")
    assert room.match.paused
    ben.tap("Continue", "Host's remote", "Players", "Add a player")
    ben.write("Eve")
    ben.tap("Back", "This turn", "Skip this turn")
    assert (room.view.performer, "Eve" in players(room.match.teams)) == ("Cy", True)
    assert secret not in str(ben.heard)
    ben.tap("Host's remote", "End the game", "End now", "Rematch")
    assert room.app.party.stage == Stage.PLAYING


def test_whoever_changes_seats_in_mid_turn_reads_no_card_until_the_next(room, network):
    room.start("activity", red_percent=0)
    stand_on(room, Mode.ACT, 5)
    ben = network.join("Ben")
    room.press("4")
    secret = term(room)
    ben.tap("I am not Ben")
    again = network.connect(ben.token)
    again.tap("Cy")
    assert (again.page["seat"], again.page["card"]) == ("Cy", None)
    room.match.skip_turn()
    network.settle()
    again.tap("3")
    assert (room.view.value, secret in str(again.heard)) == (3, False)


def test_a_term_in_the_hat_reaches_nobody_else(room, network):
    room.go(places.Lobby("activity"))
    ann, ben = arrive(network, "Ann"), arrive(network, "Ben")
    ann.tap("Throw a term in the hat")
    ann.write("grandpa's tuba")
    ben.tap("Throw a term in the hat")
    room.wait()
    room.click("The hat")
    assert (ann.page["news"], ben.page["news"]) == ("1 term of yours waiting", "")
    assert "tuba" not in str([ben.heard, room.texts(hidden_too=True)])
    room.choose("Use the hat")
    network.settle()
    assert (ben.page["field"], "Throw a term in the hat" in ben.buttons) == (None, False)


@pytest.mark.parametrize("page", ["How to play", "Throw a term in the hat"])
def test_a_game_that_begins_shows_on_every_phone(room, network, page):
    room.go(places.Lobby("activity"))
    phones = [arrive(network, name) for name in ("Ann", "Ben", "Cy", "Di")]
    for phone in phones:
        phone.tap(page)
    room.wait()
    room.click("Start")
    network.settle()
    assert [(phone.page["back"], phone.page["calls"]) for phone in phones] == [("", 1)] * 4


def test_with_other_card_values_a_stack_has_one_number_on_every_screen(room, network):
    room.start("activity", adjust=2)
    ann = network.join("Ann")
    assert [button["text"] for button in ann.page["choices"]] == ["+5", "+6", "+7"]
    ann.tap("+7")
    assert (room.view.value, ann.page["card"]["heading"]) == (5, "+7")


def test_a_portrait_from_a_phone_is_kept(room, network):
    ann = arrive(network, "Ann")
    ann.tap("Draw your portrait")
    ann.draw(1, [[400, 300, 12], [900, 600, 12]])
    ann.tap("Keep it")
    assert len(room.app.store.guests.portrait_of("Ann").visible_strokes()) == 1


def test_each_phone_speaks_its_guests_language(room, network):
    room.start("activity", red_percent=0)
    stand_on(room, Mode.ACT, 5)
    ann, cy = network.join("Ann"), network.join("Cy")
    cy.tap("Language", "Deutsch")
    room.press("4", "Enter")
    network.settle()
    assert (ann.last("words")["words"]["language"], cy.last("words")["words"]["language"]) == (
        "en",
        "de",
    )
    assert "The host" in ann.page["news"]
    assert cy.page["news"] not in ("", ann.page["news"])
    assert cy.page["headline"] != ann.page["headline"] == room.screen.headline.text()


def test_after_a_restart_one_click_lets_phones_back_in_for_that_evening_only(open_room):
    room = open_room()
    with closing(Network(room)) as network:
        room.start("activity")
        room.press("4")
        token, link = network.join("Cy").token, network.link
    room = open_room()
    room.press("Enter")
    assert room.app.phones.server is None
    room.click("Let the phones back in")
    with closing(Network(room)) as network:
        assert (network.link, network.connect(token).page["seat"]) == (link, "Cy")
    room.go(places.HOME)
    room.app.party.good_night()
    room = open_room()
    with interfaces(Candidate("127.0.0.1", "lo", True)):
        assert (room.app.phones_can_return(), room.app.phones.start("")) == (False, "")
    with closing(Network(room)) as network:
        assert network.link.split("/")[3] != link.split("/")[3]
        assert network.connect(token).page["headline"] == "Who are you?"
