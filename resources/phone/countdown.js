// Activity's sand. It only shows the time: the app decides when it is up.

import { $ } from "./art.js";

const element = $("#countdown");
let timer = 0;

export function showCountdown(countdown) {
  clearInterval(timer);
  element.hidden = !countdown;
  if (!countdown) return;
  const since = performance.now();
  const paint = () => {
    const passed = countdown.running ? (performance.now() - since) / 1000 : 0;
    const leadIn = countdown.lead_in_s - passed;
    const left = Math.max(0, countdown.left_s + Math.min(0, leadIn));
    element.querySelector("b").textContent = Math.ceil(left);
    element.style.setProperty("--left", left / countdown.duration_s);
    element.classList.toggle("late", left <= 10);
    $("#paper b").textContent = leadIn > 0 ? Math.ceil(leadIn) : "";
  };
  paint();
  if (countdown.running) timer = setInterval(paint, 200);
}
