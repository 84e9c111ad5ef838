// A turn: everybody's totals, one player's pad, the dice and the buttons.

import { diceRow, TUMBLE_MILLISECONDS } from "./dice.js";
import { button, element, iconButton, picture, playSound, speak } from "./dom.js";
import { openMenu, openSeat } from "./menu.js";
import { heldIn, movesOf } from "./moves.js";
import { offerButton, offersAbout, offersTo } from "./offers.js";
import { pad } from "./pad.js";
import { classesOf, marksOf } from "./people.js";
import { awaitSight } from "./presses.js";

const DICE = 5;
const ROLLS = 3;
const LOOK_MILLISECONDS = 8000; // at another's pad

let lookedAt = null; // the seat whose pad the player has asked to see
let lookTimer = 0;

function lookAt(seat, table) {
  lookedAt = seat;
  clearTimeout(lookTimer);
  if (seat !== null) lookTimer = setTimeout(() => lookAt(null, table), LOOK_MILLISECONDS);
  table.redraw();
}

function totals(view, shownSeat, table) {
  const seats = view.players.map((player, seat) => {
    const { total, label } = view.cards[seat];
    const isPlaying = seat === view.seat && view.screen === "turn";
    const attributes = {
      class: `${classesOf(player)} ${isPlaying ? "playing" : ""}`,
      "aria-label": [label, ...marksOf(player, view.words)].join(", "),
      "aria-pressed": String(seat === shownSeat),
      onclick: () => lookAt(seat, table),
    };
    const words = element("span", {}, element("small", {}, player.name), element("b", {}, total));
    const badge = player.isMe && element("em", {}, view.words.you);
    return button(`seat-${seat}`, attributes, picture(player.picture), words, badge);
  });
  const attributes = { class: "menu", "aria-label": view.words.menu, onclick: () => openMenu(table) };
  const menu = button("menu", attributes, picture("icon-options", "icon"));
  return element("nav", { class: `totals of-${seats.length}` }, seats, menu);
}

/** Where the game waits for somebody else, the large button leads on. */
function mainButton(view, held, moves, table) {
  const { words } = view;
  const me = view.players.find((player) => player.isMe);
  const comeBack = me && offersTo(view, "claim")[0];
  const [joinIn] = offersTo(view, "watch");
  const { name } = view.players[view.seat];
  if (comeBack || joinIn) return offerButton(comeBack ?? joinIn, table, { class: "way-on" });
  if (view.isHeldUp && !view.isMine && offersAbout(view, name).length > 0) {
    return button(
      "held-up",
      { class: "way-on", onclick: () => openSeat(name, table) },
      picture("icon-fast-forward", "icon"),
      words.heldUp,
    );
  }
  if (view.prospect) return element("p", { class: "note" }, view.prospect);
  const canRoll = view.isMine && view.rollsLeft > 0 && held.size < DICE;
  const dots = "●".repeat(view.rollsLeft) + "○".repeat(ROLLS - view.rollsLeft);
  const rollsLeft = element("em", { "aria-hidden": "true" }, dots);
  return button("roll", { class: "primary", disabled: !canRoll, onclick: moves.roll }, words.roll, rollsLeft);
}

function buttons(view, held, moves, table) {
  const { words } = view;
  return element(
    "footer",
    {},
    iconButton("undo", "undo", words.undo, { disabled: !view.canUndo, onclick: moves.undo }),
    mainButton(view, held, moves, table),
    iconButton("coach", "hint", words.coach, { disabled: !(view.isMine && view.dice.length), onclick: moves.askCoach }),
  );
}

function party({ title, line }, isAfterAThrow) {
  const words = element("div", {}, element("b", {}, title), line && element("p", {}, line));
  return element("div", { class: isAfterAThrow ? "party later" : "party" }, picture("rays"), words);
}

function speakAbout(view) {
  if (view.dice.length) speak(`${view.dice.join(", ")}. ${view.rollsLine}`);
  else speak(`${view.news} ${view.whose} ${view.progress}`);
}

function callThePlayer() {
  playSound("turn");
  // A browser lets a page vibrate only once it has been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
}

/** A view of the podium is shown like this for a moment too. */
export function turnScreen(view, table, before) {
  const hasMoved = before?.step !== view.step;
  const isLive = hasMoved && before?.screen === "turn"; // the move was made while this phone was looking
  const isFresh = isLive && view.isThrown;
  const held = heldIn(view, hasMoved);
  const isOver = view.screen !== "turn";
  const hasNewTurn = before?.seat !== view.seat || before.players.length !== view.players.length;
  if (hasNewTurn || (hasMoved && view.isMine)) lookedAt = null;
  if (isFresh && view.isMine) awaitSight(TUMBLE_MILLISECONDS, table.redraw);
  if (view.isMine && before && !before.isMine) callThePlayer();
  speakAbout(view);

  const moves = movesOf(view, table);
  const shownSeat = lookedAt ?? (isOver ? view.players.length - 1 : view.seat);
  const heading = element("h1", { class: view.isMine && "mine" }, view.whose);
  return [
    totals(view, shownSeat, table),
    element("header", {}, heading, element("p", {}, view.progress)),
    pad(view, shownSeat, isFresh, moves.choose),
    diceRow(view, held, isFresh, moves.toggle),
    buttons(view, held, moves, table),
    isLive && view.party && party(view.party, view.isThrown),
  ];
}
