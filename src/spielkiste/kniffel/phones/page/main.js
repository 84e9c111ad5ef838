// Shows whatever the table says. The rules and the dice are all on the host.

import { Connection } from "./connection.js";
import { closeDialog } from "./dom.js";
import { joinScreen, lobbyScreen } from "./lobby.js";
import { podiumScreen } from "./podium.js";
import { turnScreen } from "./turn.js";

const SCREENS = { join: joinScreen, lobby: lobbyScreen, turn: turnScreen, podium: podiumScreen };
const ECHO_MILLISECONDS = 450; // a double tap is quicker than this, and reading a new screen is slower

const main = document.querySelector("main");
const trouble = document.getElementById("trouble");
let shown = null;
let changedAt = 0;
let tappedAt = -Infinity;

const connection = new Connection(show, showLost);

const table = {
  async send(request) {
    const answer = await connection.send(request);
    trouble.textContent = answer?.refused ?? "";
    return answer;
  },
  redraw: () => draw(shown, shown),
};

// Another message, such as a refusal, stays when the connection is fine.
function showLost(isLost) {
  const message = shown?.words.lost;
  if (isLost) trouble.textContent = message;
  else if (trouble.textContent === message) trouble.textContent = "";
}

function show(view) {
  const before = shown;
  shown = view;
  if (before?.screen !== view.screen || before.step !== view.step) {
    changedAt = performance.now();
    closeDialog();
  }
  if (before?.version !== view.version) draw(view, before);
}

function draw(view, before) {
  const focused = document.activeElement?.id;
  document.documentElement.lang = view.language.replaceAll("_", "-");
  main.className = view.screen;
  const parts = SCREENS[view.screen](view, table, before).filter(Boolean);
  // A field that is being typed in stays where it is, or the phone's keyboard would close.
  for (const old of [...main.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) {
    if (main.children[index] !== part) main.insertBefore(part, main.children[index] ?? null);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// If the first half of a double tap has changed the screen, the second half must not act on the new one.
main.addEventListener(
  "click",
  (click) => {
    const now = performance.now();
    if (changedAt > tappedAt && now - tappedAt < ECHO_MILLISECONDS) click.stopPropagation();
    else tappedAt = now;
  },
  { capture: true },
);

connection.keepLooking();
