"""The parts of a prompt as sentences, for a screen reader."""

from collections.abc import Callable

from partybox.language import tr
from partybox.match.prompts.prompt import Offer, Prompt, Role
from partybox.people import name_of


def letters(prompt: Prompt) -> str:
    """Say which letters can be reached. Each stands alone, or a voice would make a word of them."""
    ahead, beside = (
        ", ".join(", ".join(one.text) for one in prompt.letters if bool(one.rows) == forward)
        for forward in (True, False)
    )
    parts = (
        ahead and tr("Ahead: {letters}").format(letters=ahead),
        beside and tr("Sideways: {letters}").format(letters=beside),
        prompt.stake,
    )
    return ". ".join(filter(None, parts))


def card(prompt: Prompt) -> str:
    """Say what is on a card that lies face up for everyone."""
    if prompt.card is None or prompt.card.secret or not prompt.card.lines:
        return ""
    return f"{prompt.card.heading}: {', '.join(line.text for line in prompt.card.lines)}"


def keys(prompt: Prompt, cap: Callable[[str], str]) -> str:
    """Say which key gives which answer. `cap` names a key as the keyboard does."""
    rare = (Role.CORRECTION, Role.UNDO)
    offers = (offer for offer in prompt.offers if offer.key and offer.role not in rare)
    return "; ".join(f"{cap(offer.key)}: {_meaning(offer)}" for offer in offers)


def standings(prompt: Prompt) -> str:
    return "; ".join(f"{name_of(row.team.name)}: {row.place}" for row in prompt.standings)


def _meaning(offer: Offer) -> str:
    parts = ("" if offer.text == offer.key else offer.text, *offer.detail.splitlines())
    return ", ".join(filter(None, parts)) or offer.text
