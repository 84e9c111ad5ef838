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

const connection = new Connection(show, (isLost) => {
  if (isLost || trouble.textContent === shown?.words.lost) trouble.textContent = isLost ? shown?.words.lost : "";
});

const table = {
  async send(request) {
    const answer = await connection.send(request);
    trouble.textContent = answer?.refused ?? "";
    return answer;
  },
  redraw: () => draw(shown, shown),
};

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
  document.documentElement.lang = view.language;
  main.className = view.screen;
  const parts = SCREENS[view.screen](view, table, before).filter(Boolean);
  // A field that is being typed in stays where it is, or the phone's keyboard would close.
  for (const old of [...main.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) {
    if (main.children[index] !== part) main.insertBefore(part, main.children[index] ?? null);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// The second half of a double tap was meant for what the first half saw.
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
