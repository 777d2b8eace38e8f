// The card. A secret is fetched when a finger lands on it, and wiped when the finger lifts.

import { $, icon, make } from "./art.js";
import { send } from "./connection.js";

const element = $("#card");
let card = null;
let hint = "";
let held = false;

export function showCard(shown, words) {
  if (shown?.ticket !== card?.ticket) held = false;
  card = shown;
  hint = words.hold;
  paint();
}

function hold(wanted) {
  if (!card?.ticket || held === wanted) return;
  held = wanted;
  card = { ...card, lines: [] };
  send("look", { ticket: held ? card.ticket : "" });
  paint();
}

function paint() {
  const secret = Boolean(card?.ticket);
  const lines = card && (held || !secret) ? card.lines : [];
  element.hidden = !card;
  element.querySelector("ol").replaceChildren(...lines.map(line));
  if (!card) return;
  element.className = `${card.look} ${secret ? "secret" : "public"} ${lines.length ? "up" : "down"}`;
  element.querySelector("h2").textContent = card.heading;
  element.tabIndex = secret ? 0 : -1;
  // A touch ends early if what it landed on is taken out of the page.
  const grip = element.querySelector("p");
  if (grip.textContent !== hint) grip.replaceChildren(icon("eye"), make("span", "", hint));
  fit(element.querySelector("ol"));
}

function line({ text, look, icon: mode, number, tag }) {
  const chip = mode && make("span", `chip ${look}`, number && String(number), icon(mode));
  const words = make("b", "", text, tag && make("small", "", tag));
  words.dir = "auto";
  return make("li", "", chip, words);
}

// The longest term must fit too, and a word is broken only when it would get too small.
function fit(list) {
  const overflows = () => list.scrollHeight > list.clientHeight || list.scrollWidth > list.clientWidth;
  list.classList.remove("tight");
  let size = list.children.length > 1 ? 24 : 44;
  do {
    list.style.fontSize = `${size}px`;
    if (size <= 18) list.classList.add("tight");
    size -= 2;
  } while (size >= 12 && overflows());
}

element.onpointerdown = (event) => {
  element.setPointerCapture(event.pointerId);
  hold(true);
};
element.onkeydown = (event) => {
  if (event.key === " " || event.key === "Enter") hold(true);
};
for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) {
  element.addEventListener(type, () => hold(false));
}
document.addEventListener("visibilitychange", () => hold(false));
addEventListener("resize", paint);
