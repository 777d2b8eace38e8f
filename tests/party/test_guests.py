import pytest

from partybox.drawing import Drawing, Point, Stroke
from partybox.games.labels import Outcome
from partybox.games.teams import players
from partybox.match.setups import names
from partybox.party import guests
from partybox.party.actions.action import find
from partybox.party.actions.host import host_actions
from partybox.party.guests import Child
from partybox.people import names_of
from partybox.refusal import Refusal
from tests.store.released import FILES, install

pytestmark = pytest.mark.usefixtures("real_ids")

FACE = Drawing((Stroke(False, (Point(1, 2, 6, 0), Point(90, 80, 6, 1))),))


def play_with_a_drawing(home):
    home.party.start()
    home.begin_drawing()
    home.stroke()
    home.match.place(0, 48)
    home.end_turn(Outcome.GUESSED)


def everywhere(home):
    """Every name in each place that keeps names."""
    store = home.store
    people = {
        "history": {name for game in store.history.games() for name in players(game.teams)},
        "turns": {turn["performer"] for game in store.history.games() for turn in game.turns},
        "records": {record.name for record in store.history.records()},
        "gallery": {entry.artist for entry in store.gallery.page(0, 9)},
        "saves": {name for game in store.saves.unfinished() for name in players(game.teams)},
        "scores": {score.name for score in home.party.scoreboard()},
        "seats": set(players(home.seats.teams)),
    }
    return {place: set(names_of(found)) for place, found in people.items()}


@pytest.fixture
def played(home):
    """Ann has won a game with a drawing, and sits in a saved one."""
    home.arrive("Ann Cy Ben Di")
    play_with_a_drawing(home)
    home.party.start()
    home.begin_drawing()
    home.leave()
    return home


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("\u202eAnn\u200b\x07", "Ann"),
        ("A\u200dnn\u3164", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🚀 <b>&", "👩\u200d🚀 <b>&"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_names_lose_what_cannot_be_seen_and_nothing_else(typed, name):
    assert names.clean(typed) == name


@pytest.mark.parametrize("typed", ["", "\u200b\u2066", "\u2800", "\ufe0f", "x" * 41, "é" * 10**6])
def test_a_blank_or_endless_name_is_refused(home, typed):
    with pytest.raises(Refusal, match="name"):
        home.guests.arrive(typed)
    assert home.guests.here == []


def test_a_name_that_reads_the_same_is_the_same_guest(home):
    assert len({guest.id for guest in home.arrive("Ann ANN A\u200bnn Ａｎｎ Ann\ufe0f")}) == 1


def test_a_closed_door_stops_newcomers_but_not_the_host(home):
    [ann] = home.arrive("Ann")
    home.guests.set_door(False)
    with pytest.raises(Refusal, match="Nobody new can join"):
        home.guests.knock("Ben")
    assert home.guests.knock("ann") == ann
    assert home.guests.arrive("Ben").name == "Ben"


def test_limits_are_refused_clearly(home, monkeypatch):
    ann, *_ = home.arrive(" ".join(f"G{n}" for n in range(guests.MOST_HERE)))
    with pytest.raises(Refusal, match="party is full"):
        home.guests.arrive("Late")
    with pytest.raises(Refusal, match="too many lines"):
        home.guests.set_portrait(ann.id, Drawing(FACE.marks * guests.MOST_PORTRAIT_POINTS))
    home.guests.leave(ann.id)
    monkeypatch.setattr(guests, "MOST_KNOWN", guests.MOST_HERE)
    with pytest.raises(Refusal, match="list is full"):
        home.guests.arrive("Late")


def test_a_guest_is_remembered_on_another_evening(launch):
    home = launch()
    [ann] = home.arrive("Ann")
    home.guests.set_portrait(ann.id, FACE)
    home.guests.set_child(ann.id, Child(extra_sand=False))
    home.guests.set_language(ann.id, "de")
    home = launch(hours=24)
    [known] = home.guests.earlier
    assert (known.id, known.child, known.language) == (ann.id, Child(extra_sand=False), "de")
    assert (home.guests.portrait(ann.id), home.guests.here) == (FACE, [])


def test_a_new_name_reaches_everything(played):
    ann = played.guests.named("Ann")
    assert played.guests.rename(ann.id, "Anna").id == ann.id
    for place, found in everywhere(played).items():
        assert "Anna" in found and "Ann" not in found, place
    assert "Anna" in names_of(players(played.resume().teams))


def test_a_new_name_reaches_the_running_game(home):
    ann, *_ = home.arrive("Ann Ben Cy")
    home.party.start()
    home.guests.rename(ann.id, "Anna")
    assert home.match.prompt().headline.startswith("Anna ")
    assert home.guests.earlier == []
    with pytest.raises(Refusal, match="is taken"):
        home.guests.rename(ann.id, "BEN")


def test_a_term_that_is_spelt_like_a_name_stays(played):
    term = played.store.history.games()[0].turns[0]["term"]
    ann = played.guests.rename(played.guests.named("Ann").id, term[:40])
    played.guests.rename(ann.id, "Anna")
    assert played.store.history.games()[0].turns[0]["term"] == term


def test_merged_guests_are_one_everywhere(played):
    ann, [anna] = played.guests.named("Ann"), played.arrive("Anna")
    played.guests.set_portrait(ann.id, FACE)
    with pytest.raises(Refusal, match="both in an unfinished game"):
        played.guests.merge(ann.id, played.guests.named("Ben").id)
    played.guests.merge(ann.id, anna.id)
    for place, found in everywhere(played).items():
        assert "Anna" in found and "Ann" not in found, place
    assert (played.guests.portrait(anna.id), played.party.problem()) == (FACE, "")


def test_a_merged_guest_plays_a_saved_game_on(played):
    ann, [anna] = played.guests.named("Ann"), played.arrive("Anna")
    played.guests.merge(ann.id, anna.id)
    played.party.follow(played.resume(), played.games.game_id)
    assert anna.id in players(played.match.teams) and played.guests.named("Ann") is None


def test_merging_two_former_opponents_counts_their_game_once(home):
    ann, cy, *_ = home.arrive("Ann Cy Ben Di")
    play_with_a_drawing(home)
    home.leave()
    before = home.store.history.records(), home.party.scoreboard()
    item = home.guests.merge(ann.id, cy.id)
    assert home.store.history.success(cy.id, "activity") == (1, 1)
    assert home.store.history.success(cy.id, "draw 3") == (1, 1)
    assert {s.name: s.points for s in home.party.scoreboard()} == {"Cy": 3, "Ben": 3, "Di": 0}
    home.guests.bring_back(item)
    assert (home.store.history.records(), home.party.scoreboard()) == before


def test_merges_can_be_undone_in_any_order_and_give_the_seat_back(home):
    known = home.arrive("Annie Anna")
    for guest in known:
        home.guests.leave(guest.id)
    ann, *_ = home.arrive("Ann Cy Ben Di")
    play_with_a_drawing(home)
    home.leave()
    first = home.guests.merge(ann.id, known[0].id)
    assert home.line_up == ["Cy Di", "Ben Annie"]
    home.guests.bring_back(first)
    assert home.line_up == ["Cy Di", "Ben Ann"]
    first, second = (
        home.guests.merge(ann.id, known[0].id),
        home.guests.merge(*(g.id for g in known)),
    )
    assert everywhere(home)["gallery"] == {"Anna"}
    for item in (first, second):
        home.guests.bring_back(item)
        assert everywhere(home)["gallery"] == {"Ann"}


def test_whoever_is_given_a_seat_gets_none_of_its_past(played):
    ann = played.guests.named("Ann")
    played.party.start()
    path = "people", f"person {ann.id}", "give seat", "name"
    find(host_actions(played.party), *path).write("Zoe")
    assert "Zoe" in names_of(players(played.match.teams))
    for place in ("history", "turns", "records", "gallery", "scores"):
        assert "Ann" in everywhere(played)[place] and "Zoe" not in everywhere(played)[place]


def test_the_evenings_points_outlast_a_kill_right_after_the_win(launch):
    home = launch()
    home.arrive("Ann Cy Ben Di")
    home.party.start()
    home.begin_drawing()
    home.match.place(0, 48)
    home.party.follow(None)  # The party hears no more of the game.
    home.end_turn(Outcome.GUESSED)
    assert [score.points for score in launch().party.scoreboard()] == [3, 3, 0, 0]


def test_a_placeholder_is_no_guest_and_a_guest_may_be_called_like_one(home):
    home.party.start()
    assert home.guests.here == []
    home.leave()
    home.guests.arrive("Player 1")
    home.arrive("Ben")
    assert home.line_up == ["Player 1 Ben", ""]


def test_a_forgotten_guest_leaves_no_name_and_the_others_keep_their_games(played):
    played.guests.forget(played.guests.named("Ann").id)
    assert not any("Ann" in found for found in everywhere(played).values())
    assert everywhere(played)["records"] == {"Ben", "Cy", "Di"}
    assert played.guests.named("Ann") is None
    assert len(played.resume().teams) == 2


@pytest.mark.parametrize("file", FILES)
def test_the_names_of_a_released_file_become_guests(folder, launch, file):
    install(folder, file)
    home = launch()
    games = [*home.store.history.games(), *home.store.saves.unfinished()]
    stored = {name for game in games for name in names_of(players(game.teams))}
    stored -= {"Someone 4945", "Someone 9929"}  # They were forgotten.
    assert stored and stored <= {guest.name for guest in home.store.guests.all()}
    assert home.store.notice == ""


@pytest.mark.parametrize("seed", range(4))
def test_undoing_forget_puts_the_teams_back(home, seed):
    home.arrive("Ann Cy Ben Di")
    home.seats.shuffle()
    teams = home.seats.teams
    home.party.guests.bring_back(home.party.guests.forget(players(teams)[seed]))
    assert home.seats.teams == teams
