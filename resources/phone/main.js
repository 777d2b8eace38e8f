// Shows the page that the app sends. The rules, the secrets and all words are the app's.

import { $, icon, load, loadIcons, logo, make, pawn } from "./art.js";
import { showButtons } from "./buttons.js";
import { showCard } from "./card.js";
import { connect } from "./connection.js";
import { showCountdown } from "./countdown.js";
import { fit } from "./fit.js";
import { showPad, showPaper } from "./pad.js";

let words = {};

function showPage(page) {
  $("#away").hidden = true;
  $("#page").className = page.icon ? "poster" : page.layout;
  $("#headline").dataset.tone = page.tone;
  for (const part of ["headline", "note", "banner"]) $(`#${part}`).textContent = page[part];
  $("#seat").textContent = page.seat || words.title;
  $("#pawn").replaceChildren(pawn(page.pawn) || icon("phone"));
  $("#icon").className = page.tile;
  $("#icon").replaceChildren(page.icon === "partybox" ? logo() : icon(page.icon));
  $("#standings").replaceChildren(...page.standings.map(standing));
  for (const group of ["choices", "extras", "main"]) showButtons($(`#${group}`), page[group]);
  showCountdown(page.countdown);
  showPad(page.pad, words);
  showCard(page.card, words);
  fitAll();
}

function fitAll() {
  document.querySelectorAll("#words, .slab, #card ol").forEach(fit);
}

function standing({ name, pawn: colour, reached, up }) {
  return make("li", up ? "up" : "", pawn(colour), make("b", "", name), make("b", "", reached));
}

function showWords(message) {
  words = message.words;
  document.documentElement.lang = words.language;
  document.title = words.title;
  $("#countdown").setAttribute("aria-label", words.sand);
  $("#paper canvas").setAttribute("aria-label", words.pad);
  $("#away h1").textContent = words.away;
  $("#away p").textContent = words.rescan;
}

function showAway({ crowded }) {
  $("#away").hidden = false;
  $("#away p").textContent = crowded ? words.crowded : words.rescan;
  showCard(null, words);
  showPad(null, words);
  showCountdown(null);
}

const handlers = { page: showPage, paper: showPaper, words: showWords, away: showAway };

// A long press is how the card is read, so it must not bring up a menu.
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
const [greeting] = await Promise.all([load("words.json"), loadIcons()]);
showWords(greeting);
connect((message) => handlers[message.type]?.(message));
