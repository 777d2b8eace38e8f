// Elements, and the app's own icons and pawns. Words are only ever set as text.

const MARKS = ["star", "moon", "triangle", "diamond", "heart", "ring"];
const PAWN = "M-11-59C-14-42-30-30-32-12C-32 1 32 1 32-12C30-30 14-42 11-59A20 20 0 1 0-11-59z";

let icons = {};

export const load = async (name) => (await fetch(name)).json();

export async function loadIcons() {
  icons = await load("icons.json");
}

export const $ = (selector) => document.querySelector(selector);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function svg(className, viewBox, shapes) {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("class", className);
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("aria-hidden", "true");
  picture.innerHTML = shapes;
  return picture;
}

export function icon(name) {
  return name ? svg("icon", "0 0 100 100", icons[name]) : "";
}

export function pawn(colour) {
  if (colour === null) return "";
  const shapes = `<path class="rim" d="${PAWN}"/><path class="wood" d="${PAWN}"/>
    <rect class="shine" x="-12" y="-89" width="11" height="9" rx="5"/>
    <g class="icon" transform="translate(-14 -38) scale(.28)">${icons[MARKS[colour]]}</g>`;
  return svg(`pawn pawn-${colour}`, "-40 -103 80 108", shapes);
}
