"""A guest can always get in, and back in."""

import json
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlencode

import pytest

from partybox.games.labels import Mode
from partybox.games.teams import players
from partybox.people import names_of
from partybox.phones.network import short_code
from partybox.ui.kit.screens import places
from tests.helpers.play import stand_on
from tests.phones.test_activity import term
from tests.phones.wire import Network, until

HAT = "Throw a term in the hat"


def test_a_seat_whose_phone_has_gone_is_taken_back_with_one_tap(evening):
    evening.start("activity", red_percent=0)
    stand_on(evening, Mode.ACT, 5)
    ann, cy = evening.join("Ann"), evening.join("Cy")
    ann.tap("4")
    evening.party.guests.set_door(False)
    assert evening.connect().buttons["Cy"] == ""
    cy.scan_again()
    cy.tap("Cy")
    assert evening.told[-1] == "Another phone is now playing as Cy."
    assert (cy.page["seat"], cy.page["card"]) == ("Cy", None)
    ann.tap("Start the sand", "Go now")
    assert list(cy.offers) == ["Stop the sand"]


def test_a_second_ann_does_not_take_the_first_ones_seat_by_typing(evening):
    evening.arrive("Ann").drop()
    second = evening.arrive("ann")
    assert (second.page["seat"], "Tap it if it is you" in second.page["news"]) == ("", True)


def test_a_locked_phone_gets_back_the_seat_and_remote_that_were_taken_meanwhile(evening):
    ann, guests = evening.arrive("Ann"), evening.party.guests
    guests.set_remote("Ann", True)
    ann.drop()
    thief = evening.join("Ann")
    assert "Host's remote" not in thief.buttons
    ann.wake()
    assert (thief.page["seat"], ann.page["seat"]) == ("", "Ann")
    assert "Host's remote" in ann.buttons
    assert evening.told[-1] == "Ann is back on their first phone."
    ann.drop()
    assert evening.connect(thief.token).page["seat"] == ""


def test_a_phone_that_the_host_trusts_keeps_its_seat(evening):
    first = evening.arrive("Ann")
    first.drop()
    second = evening.join("Ann")
    evening.party.guests.set_remote("Ann", True)
    first.wake()
    assert (first.page["seat"], second.page["seat"]) == ("", "Ann")


@pytest.mark.parametrize("in_game", [False, True])
def test_a_guest_corrects_their_name_and_nobody_is_added(evening, in_game):
    *_, benn = [evening.arrive(name) for name in ("Ann", "Cy", "Di", "Benn")]
    benn.tap(HAT)
    benn.write("tuba")
    benn.tap("Back")
    if in_game:
        evening.party.start()
    teams = evening.party.forming.teams
    benn.tap("Change your name")
    assert benn.page["field"]["text"] == "Benn"
    benn.write("ann")
    assert "The name ann is taken" in benn.page["news"]
    benn.write("Ben")
    assert (evening.names, benn.page["seat"]) == (["Ann", "Cy", "Di", "Ben"], "Ben")
    assert (evening.party.forming.teams, evening.told[-1]) == (teams, "Benn is now called Ben.")
    assert names_of(slip.author for slip in evening.party.hat.slips) == ["Ben"]


@pytest.mark.parametrize("in_game", [False, True])
def test_a_guest_who_joins_again_under_another_name_leaves_no_ghost(evening, in_game):
    if in_game:
        evening.start("activity")
    di = evening.arrive("Fredd")
    di.tap(HAT)
    di.write("tuba")
    di.tap("Back", "I am not Fredd")
    di.write("Fred")
    assert "Fredd" not in [*evening.party.forming.people, *evening.names, *di.buttons]
    assert [(slip.text, slip.author) for slip in evening.party.hat.slips] == [("tuba", "Fred")]


def test_a_name_that_has_played_stays_when_its_phone_leaves(evening):
    phones = [evening.arrive(name) for name in ("Ann", "Ben", "Cy", "Di", "Eve")]
    evening.party.start()
    phones[4].tap("I am not Eve")
    assert "Eve" in players(evening.match.next_teams)


def type_code(network, code):
    async def post():
        form = {"Content-Type": "application/x-www-form-urlencoded", "Origin": network.origin}
        ask = network.session.post(network.origin, data=urlencode({"code": code}), headers=form)
        async with ask as response:
            return response.status, str(response.url)

    return network.run(post())


def test_the_bare_address_asks_for_the_code_that_the_tv_shows(room, network):
    server = room.app.phones.server
    line = f"No camera? Open {server.host} and type {server.code}"
    room.go(places.Lobby("activity"))
    assert room.shows(line)
    room.press("F2")
    assert room.shows(line)
    status, page = network.get(network.origin)
    assert (status, b"<input" in page, server.code.encode() in page) == (200, True, False)
    assert network.link.split("/")[3].encode() not in page
    for typed in (server.code, server.code.lower(), " ".join(server.code.title())):
        assert type_code(network, typed) == (200, network.link)
    assert network.get(network.link.removesuffix("/")) == network.get(network.link)


def test_wrong_codes_are_limited(room, network):
    code = room.app.phones.server.code
    wrong = ["", "AAAAA", code[:-1], "ü" * 5, "A" * 600]
    assert [type_code(network, typed)[0] for typed in wrong] == [403] * short_code.TRIES_EACH
    assert type_code(network, code)[0] == 429
    assert network.get(network.link)[0] == 200
    room.now += 60
    assert type_code(network, code) == (200, network.link)


def test_many_addresses_together_get_few_tries():
    tries = short_code.Tries(lambda: 0.0)
    for number in range(short_code.TRIES_IN_ALL):
        assert not tries.are_used_up(str(number))
        tries.count(str(number))
    assert tries.are_used_up("another")


def test_the_code_can_be_typed_on_a_russian_keyboard():
    assert short_code.matches("\u0432\u0441\u043d\u043a\u043c", "BCHKM")


def test_good_night_changes_the_key_and_the_code(room, network):
    server, ann = room.app.phones.server, network.connect()
    ann.write("Ann")
    code = server.code
    room.app.party.good_night()
    until(ann.gone.is_set)
    assert (network.get(network.link)[0], type_code(network, code)[0]) == (404, 403)
    with closing(Network(room)) as again:
        assert again.connect(ann.token).page["headline"] == "Who are you?"


def test_a_spanish_browser_is_spoken_to_in_spanish_at_a_german_party(open_room):
    room, spanish = open_room(language="de"), "fr-CH,es-MX;q=0.9,en;q=0.8"
    with closing(Network(room)) as network:
        for accepted, code in ((spanish, "es"), ("fr", "de"), ("EN-gb", "en")):
            header = {"Accept-Language": accepted}
            assert f'lang="{code}"'.encode() in network.get(network.origin, **header)[1]
            words = json.loads(network.get(f"{network.link}words.json", **header)[1])
            assert words["words"]["language"] == code
        phone = network.connect(languages=spanish)
        assert phone.page["headline"] == "¿Quién eres?"
        phone.write("Ana")
        assert "Idioma" in phone.buttons
        assert room.app.party.guests.get("Ana").language == ""  # Her cards follow the game.
        phone.tap("Idioma", "English")
        assert phone.page["headline"] == "You are in"


def test_a_seat_that_is_taken_back_gets_neither_card_nor_verdict(evening):
    evening.start("activity", red_percent=0)
    stand_on(evening, Mode.ACT, 5)
    ann, ben, cy, _ = map(evening.join, ("Ann", "Ben", "Cy", "Di"))
    ann.tap("4", "Start the sand", "Go now", "Stop the sand")
    ticket = cy.page["card"]["ticket"]
    cy.drop()
    ben.tap("I am not Ben", "Cy")
    ben.say("peek", ticket=ticket)
    assert (ben.page["seat"], ben.offers, term(evening) in str(ben.heard)) == ("Cy", {}, False)


def test_a_ticket_from_before_a_restart_means_nothing_after_it():
    """A phone sends its unanswered Stop again, which must not press some other button."""
    run = "from partybox.phones.pages.tickets import new_ticket; print(new_ticket(), new_ticket())"
    before, after = (subprocess.check_output([sys.executable, "-c", run]).split() for _ in range(2))
    assert len({*before, *after}) == 4
