// A turn: everybody's totals, one player's pad, the dice and the buttons.

import { diceRow, TUMBLE_MILLISECONDS } from "./dice.js";
import { button, closeDialog, element, iconButton, openDialog, picture, playSound, speak } from "./dom.js";
import { pad } from "./pad.js";

const DICE = 5;
const ROLLS = 3;

let held = new Set(); // ahead of the table's answer, so that a tap shows at once
let holdsOnTheirWay = 0;
let lookedAt = null; // the seat whose pad the player has asked to see
let tumblingUntil = 0;

function totals(view, shownSeat, table) {
  const seats = view.players.map((player, seat) => {
    const { total, label } = view.cards[seat];
    const attributes = {
      class: [seat === view.seat && "playing", player.isAway && "away"].filter(Boolean).join(" "),
      "aria-label": player.isAway ? `${label}, ${view.words.away}` : label,
      "aria-pressed": String(seat === shownSeat),
      onclick: () => {
        lookedAt = seat;
        table.redraw();
      },
    };
    const words = element("span", {}, element("small", {}, player.name), element("b", {}, total));
    return button(`seat-${seat}`, attributes, picture(player.picture), words);
  });
  return element("nav", { class: `totals of-${seats.length}` }, seats);
}

function movesOf(view, table) {
  const { step, words } = view;
  const hold = async (positions) => {
    held = new Set(positions);
    holdsOnTheirWay += 1;
    table.redraw();
    await table.send({ do: "hold", step, held: [...held] });
    holdsOnTheirWay -= 1;
  };
  const write = (box) => {
    closeDialog();
    playSound("write-0");
    table.send({ do: "write", step, box });
  };
  const optionButton = (option, index) => {
    const follow = () => {
      closeDialog();
      if (option.box) write(option.box);
      else hold(option.held);
    };
    const lines = [
      element("b", {}, option.move),
      element("i", {}, option.verdict),
      element("small", {}, option.reason),
    ];
    return button(`option-${index}`, { class: "option", onclick: follow }, lines);
  };
  const back = (label) => iconButton("back", "cross", label, { onclick: closeDialog });
  return {
    toggle(position) {
      if (held.has(position)) {
        playSound("release-0");
        hold([...held].filter((other) => other !== position));
      } else {
        playSound("hold-0");
        hold([...held, position]);
      }
    },
    roll() {
      if (performance.now() < tumblingUntil) return;
      playSound("roll-0");
      table.send({ do: "roll", step, held: [...held] });
    },
    choose(box) {
      if (performance.now() < tumblingUntil) return;
      if (box.question) {
        const yes = iconButton("yes", "check", words.yes, { onclick: () => write(box.id) });
        openDialog(box.question, back(words.no), yes);
      } else {
        write(box.id);
      }
    },
    async askCoach() {
      const advice = (await table.send({ do: "coach", step }))?.advice;
      if (advice) openDialog(advice.outlook, advice.options.map(optionButton), back(words.back));
    },
    undo: () => table.send({ do: "undo", step }),
    takeOver: () => table.send({ do: "takeover", step }),
  };
}

function buttons(view, moves) {
  const { words } = view;
  const canRoll = view.isMine && view.rollsLeft > 0 && held.size < DICE;
  const dots = "●".repeat(view.rollsLeft) + "○".repeat(ROLLS - view.rollsLeft);
  const rollsLeft = element("em", { "aria-hidden": "true" }, dots);
  const roll = button("roll", { class: "primary", disabled: !canRoll, onclick: moves.roll }, words.roll, rollsLeft);
  return element(
    "footer",
    {},
    iconButton("undo", "undo", words.undo, { disabled: !view.canUndo, onclick: moves.undo }),
    view.takeOver ? button("take-over", { onclick: moves.takeOver }, view.takeOver) : roll,
    iconButton("coach", "hint", words.coach, { disabled: !(view.isMine && view.dice.length), onclick: moves.askCoach }),
  );
}

function speakAbout(view) {
  if (view.dice.length) speak(`${view.dice.join(", ")}. ${view.rollsLine}`);
  else speak(`${view.news} ${view.whose} ${view.progress}`);
}

export function turnScreen(view, table, before) {
  const hasMoved = before?.step !== view.step;
  const isFresh = hasMoved && before?.screen === "turn" && view.isThrown; // the dice have just been thrown
  const knowsAllHolds = before !== view && holdsOnTheirWay === 0; // a new view, and no tap is still unanswered
  const hasBecomeMine = view.isMine && before && !before.isMine;
  if (hasMoved || knowsAllHolds) held = new Set(view.held);
  if (hasMoved && view.isMine) lookedAt = null;
  if (isFresh) tumblingUntil = performance.now() + TUMBLE_MILLISECONDS;
  // A browser lets a page vibrate only once it has been touched.
  if (hasBecomeMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  speakAbout(view);

  const moves = movesOf(view, table);
  const shownSeat = lookedAt ?? view.seat;
  const heading = element("h1", { class: view.isMine && "mine" }, view.whose);
  return [
    totals(view, shownSeat, table),
    element("header", {}, heading, element("p", {}, view.progress)),
    pad(view, shownSeat, isFresh, moves.choose),
    diceRow(view, held, isFresh, moves.toggle),
    buttons(view, moves),
    isFresh && view.party && element("p", { class: "party" }, picture("rays"), element("b", {}, `${view.party}!`)),
  ];
}
