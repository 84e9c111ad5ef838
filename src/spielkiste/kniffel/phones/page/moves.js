// What a player does in a turn: hold, roll, write, take back, and ask the coach.

import { closeDialog, openDialog } from "./dialogs.js";
import { button, element, iconButton, playSound } from "./dom.js";
import { openRule } from "./menu.js";

let held = new Set(); // ahead of the table's answer, so that a tap shows at once
let holdsOnTheirWay = 0;

/** The dice to show as held. The table's word counts, unless a tap is still unanswered. */
export function heldIn(view, hasMoved) {
  if (hasMoved || holdsOnTheirWay === 0) held = new Set(view.held);
  return held;
}

export function movesOf(view, table) {
  const { step, words } = view;
  const ask = (dialog) => {
    openDialog((newest) => newest.step === step && newest.isMine && { kind: "above-the-dice", ...dialog() });
  };
  const hold = async (positions) => {
    held = new Set(positions);
    holdsOnTheirWay += 1;
    table.redraw();
    const answer = await table.send({ do: "hold", step, held: [...held] });
    holdsOnTheirWay -= 1;
    if (!answer) table.redraw();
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
  const askToStrike = (box) => {
    const yes = () => iconButton("yes", "check", words.yes, { onclick: () => write(box.id) });
    ask(() => ({ title: box.question, parts: [element("p", {}, box.rule), yes()], back: words.no }));
  };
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
      playSound("roll-0");
      table.send({ do: "roll", step, held: [...held] });
    },
    choose(box) {
      if (box.offer === null || !view.isMine) openRule(box);
      else if (box.question) askToStrike(box);
      else write(box.id);
    },
    async askCoach() {
      const advice = (await table.send({ do: "coach", step }))?.advice;
      if (advice) ask(() => ({ title: advice.outlook, parts: advice.options.map(optionButton) }));
    },
    undo: () => table.send({ do: "undo", step }),
  };
}
