// A turn: everybody's totals, one player's pad, the dice and the buttons.

import { diceRow, TUMBLE_MILLISECONDS } from "./dice.js";
import { button, closeDialog, element, iconButton, openDialog, picture, playSound, speak } from "./dom.js";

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

function boxButton(box, view, write) {
  const isOffer = box.offer !== null;
  const points = box.points ?? box.offer;
  const attributes = {
    class: isOffer ? `offer${box.offer ? " worth" : ""}` : points !== null && "filled",
    "aria-label": box.label,
    disabled: !(isOffer && view.isMine),
    onclick: () => write(box),
  };
  const isForKids = view.cards[0].lower.length === 0;
  const face = Number(box.picture.at(-1));
  const alike = isOffer ? view.dice.filter((die) => die === face).map((die) => picture(`d6-${die}`)) : [];
  const label = isForKids
    ? [picture(`d6-${face}`), element("span", {}, alike)]
    : [picture(box.picture), element("span", {}, box.name)];
  return button(`box-${box.id}`, attributes, label, element("b", {}, box.points === 0 ? "–" : points));
}

function pad(view, seat, isFresh, write) {
  const card = view.cards[seat];
  const boxes = (section) => section.map((box) => boxButton(box, view, write));
  const sums = card.sums.map((sum) => element("p", {}, element("span", {}, sum.name), element("b", {}, sum.text)));
  const sections = [
    [...boxes(card.upper), ...sums.slice(0, 1)],
    [...boxes(card.lower), ...sums.slice(1)],
  ];
  const attributes = {
    class: `paper pad${card.lower.length ? "" : " kids"}${isFresh ? " fresh" : ""}`,
    "aria-label": `${view.words.pad}: ${view.players[seat].name}`,
  };
  return element(
    "section",
    attributes,
    sections.filter((rows) => rows.length).map((rows) => element("div", {}, rows)),
  );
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
  const followed = (option, index) => {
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
      playSound(held.has(position) ? "release-0" : "hold-0");
      hold(held.has(position) ? [...held].filter((other) => other !== position) : [...held, position]);
    },
    roll() {
      if (performance.now() < tumblingUntil) return;
      playSound("roll-0");
      table.send({ do: "roll", step, held: [...held] });
    },
    choose(box) {
      if (performance.now() < tumblingUntil) return;
      if (!box.question) write(box.id);
      else
        openDialog(
          box.question,
          back(words.no),
          iconButton("yes", "check", words.yes, { onclick: () => write(box.id) }),
        );
    },
    async askCoach() {
      const advice = (await table.send({ do: "coach", step }))?.advice;
      if (advice) openDialog(advice.outlook, advice.options.map(followed), back(words.back));
    },
    undo: () => table.send({ do: "undo", step }),
    takeOver: () => table.send({ do: "takeover", step }),
  };
}

function buttons(view, moves) {
  const { words } = view;
  const canRoll = view.isMine && view.rollsLeft > 0 && held.size < 5;
  const rollsLeft = element(
    "em",
    { "aria-hidden": "true" },
    "●".repeat(view.rollsLeft) + "○".repeat(3 - view.rollsLeft),
  );
  const roll = button("roll", { class: "primary", disabled: !canRoll, onclick: moves.roll }, words.roll, rollsLeft);
  return element(
    "footer",
    {},
    iconButton("undo", "undo", words.undo, { disabled: !view.canUndo, onclick: moves.undo }),
    view.takeOver ? button("take-over", { onclick: moves.takeOver }, view.takeOver) : roll,
    iconButton("coach", "hint", words.coach, { disabled: !(view.isMine && view.dice.length), onclick: moves.askCoach }),
  );
}

export function turnScreen(view, table, before) {
  const hasMoved = before?.step !== view.step;
  const isFresh = hasMoved && before?.screen === "turn" && view.isThrown;
  if (hasMoved || (before !== view && !holdsOnTheirWay)) held = new Set(view.held);
  if (hasMoved && view.isMine) lookedAt = null;
  if (isFresh) tumblingUntil = performance.now() + TUMBLE_MILLISECONDS;
  if (view.isMine && before && !before.isMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  speak(
    view.dice.length ? `${view.dice.join(", ")}. ${view.rollsLine}` : `${view.news} ${view.whose} ${view.progress}`,
  );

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
