// Shows whatever the table says. The rules and the dice are all on the computer.

import { Connection, isOfAnotherRun } from "./connection.js";
import { updateDialog } from "./dialogs.js";
import { joinScreen, lobbyScreen } from "./lobby.js";
import { idOf } from "./offers.js";
import { podiumScreen } from "./podium.js";
import { awaitSight, beginAnew } from "./presses.js";
import { turnScreen } from "./turn.js";

const SCREENS = { join: joinScreen, lobby: lobbyScreen, turn: turnScreen, podium: podiumScreen };
const LAST_ENTRY_MILLISECONDS = 2600; // between the last box and the podium
const NOTICE_MILLISECONDS = 6000;

const main = document.querySelector("main");
const trouble = document.getElementById("trouble");
let shown = null;
let drawnScreen = null;
let targets = ""; // what a finger can aim at; see `targetsIn`
let lastEntryTimer = 0;
let lineTrouble = null;
let unanswered = 0;
let notice = "";
let noticeTimer = 0;

const connection = new Connection(show, (kind) => {
  lineTrouble = kind;
  showTrouble();
});

const table = {
  async send(request) {
    unanswered += 1;
    main.setAttribute("aria-busy", "true");
    const answer = await connection.send(request);
    unanswered -= 1;
    main.setAttribute("aria-busy", String(unanswered > 0));
    notify(answer ? (answer.refused ?? "") : shown.words.notSent);
    return answer;
  },
  redraw: () => draw(shown, shown),
};

function notify(message) {
  notice = message;
  clearTimeout(noticeTimer);
  if (message) noticeTimer = setTimeout(() => notify(""), NOTICE_MILLISECONDS);
  showTrouble();
}

function showTrouble() {
  const message = notice || (shown?.words[lineTrouble] ?? "");
  if (trouble.textContent !== message) trouble.textContent = message;
}

function show(view) {
  const before = shown;
  shown = view;
  if (before?.screen === "turn" && view.screen === "podium") {
    lastEntryTimer = setTimeout(showPodium, LAST_ENTRY_MILLISECONDS);
    awaitSight(LAST_ENTRY_MILLISECONDS, showPodium);
  }
  if (before && view.screen === "join" && isOfAnotherRun(view, before)) joinAgain(before);
  updateDialog(view);
  if (before?.version !== view.version) draw(view, before);
}

/** A computer that has been restarted remembers only the seats of a game. */
function joinAgain(before) {
  const forgotten = before.screen === "lobby" ? [...before.players, ...before.queue] : before.queue;
  const me = forgotten.find((person) => person.isMe);
  if (me) table.send({ do: "join", name: me.name });
}

function showPodium() {
  clearTimeout(lastEntryTimer);
  lastEntryTimer = 0;
  table.redraw();
}

/** In a game, the moves of others leave the buttons where they are. */
function targetsIn(view, screen) {
  if (screen === "turn") return JSON.stringify([screen, view.isMine && view.step, view.isHeldUp, view.whose]);
  return JSON.stringify([screen, view.offers.map(idOf), view.members]);
}

function draw(view, before) {
  const screen = lastEntryTimer && view.screen === "podium" ? "turn" : view.screen;
  const focused = document.activeElement?.id;
  document.documentElement.lang = view.language.replaceAll("_", "-");
  main.className = screen;
  const parts = SCREENS[screen](view, table, before, drawnScreen).filter(Boolean);
  // A field that is being typed in stays where it is, or the phone's keyboard would close.
  for (const old of [...main.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) {
    if (main.children[index] !== part) main.insertBefore(part, main.children[index] ?? null);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (screen !== drawnScreen) window.scrollTo(0, 0);
  if (targetsIn(view, screen) !== targets) beginAnew();
  drawnScreen = screen;
  targets = targetsIn(view, screen);
}

connection.keepLooking();
