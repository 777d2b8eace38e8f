// The web socket, which comes back by itself after a lock, a reload or lost Wi-Fi.

const PING_MS = 3000;
const RETRY_MS = [100, 500, 1000, 2000];
const TRY_AGAIN_LATER = 1013;

let socket = null;
let listener = null;
let unanswered = 0;
let failures = 0;
let retry = 0;

// A browser that blocks cookies has no storage either, and then the seat lasts until a reload.
const storage = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
})();

export function send(type, fields) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

// `receive` gets every message, and one of type "away" when the connection is lost.
export function connect(receive) {
  listener = receive;
  open();
  setInterval(ping, PING_MS);
  // A socket that has slept may look open and be dead, so waking never trusts it.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  // Another tab has taken a seat, and one phone has only one.
  addEventListener("storage", open);
}

function open() {
  drop();
  unanswered = 0;
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.onopen = () => send("hello", { token: storage.seat ?? "" });
  socket.onclose = (event) => {
    drop(event.code === TRY_AGAIN_LATER);
    retry = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  };
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    unanswered = failures = 0;
    if (message.type === "seated") storage.seat = message.token;
    else listener(message);
  };
}

function drop(crowded = false) {
  clearTimeout(retry);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  listener({ type: "away", crowded });
}

function ping() {
  if (unanswered++ >= 2) open();
  else send("ping");
}
