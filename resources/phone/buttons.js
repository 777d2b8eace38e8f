import { icon, make, pawn } from "./art.js";
import { send } from "./connection.js";

// A new button sleeps this long, so that a double tap never answers the next question.
const SETTLE_MS = 350;

// Buttons that are still offered stay as they are, or a finger on its way would miss them.
export function showButtons(parent, offers) {
  const old = new Map([...parent.children].map((button) => [button.key, button]));
  const wanted = offers.map((offer) => old.get(JSON.stringify(offer)) ?? newButton(offer));
  for (const button of old.values()) if (!wanted.includes(button)) button.remove();
  wanted.forEach((button, index) => {
    if (parent.children[index] !== button) parent.insertBefore(button, parent.children[index]);
  });
  parent.dataset.count = offers.length;
}

function newButton(offer) {
  const button = make(
    "button",
    `slab ${offer.look}`,
    pawn(offer.pawn),
    icon(offer.icon),
    make("b", "", offer.text),
    offer.detail && make("small", "", offer.detail),
  );
  button.key = JSON.stringify(offer);
  button.disabled = !offer.ticket;
  button.setAttribute("aria-disabled", "true");
  setTimeout(() => button.removeAttribute("aria-disabled"), SETTLE_MS);
  const settled = () => !button.hasAttribute("aria-disabled");
  const tap = () => send("tap", { ticket: offer.ticket });
  let meant = false;
  button.onpointerdown = () => {
    meant = settled();
    if (meant && offer.urgent) tap();
  };
  button.onclick = (event) => {
    const byFinger = event.detail > 0;
    if (byFinger ? meant && !offer.urgent : settled()) tap();
  };
  return button;
}
