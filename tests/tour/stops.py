"""Walks through the app. Each yields a name wherever there is something to look at."""

from tests.tour import games, memories, menus, packs, phones

TOURS = {
    "menus": menus.menus,
    "activity": games.activity,
    "three": games.three_players,
    "pronto": games.pronto,
    "packs": packs.packs,
    "memories": memories.memories,
    "phones": phones.phones,
    "long": games.long_names,
}
