// The dialogs of a running game that are not about the dice: the menu, one player's seat, and the rules.

import { openDialog } from "./dialogs.js";
import { button, element, iconButton, picture } from "./dom.js";
import { offerButton, offerButtons, offersAbout } from "./offers.js";
import { nameWithMarks } from "./people.js";

function whileItLasts(maker) {
  openDialog((view) => view.screen === "turn" && maker(view));
}

export function openMenu(table) {
  whileItLasts((view) => {
    const people = [...view.players, ...view.queue];
    const others = people.filter((person) => !person.isMe && offersAbout(view, person.name).length > 0);
    const mine = offersAbout(view, people.find((person) => person.isMe)?.name ?? "");
    const parts = [
      element("p", {}, `${view.hostLine} ${view.note}`),
      others.length > 0 &&
        element(
          "div",
          { class: "people" },
          others.map((person) => seatButton(person, view, table)),
        ),
      offerButtons(view, table, ["watch", "lead", "giveup"]),
      mine.map((offer) => offerButton(offer, table)),
      offerButtons(view, table, ["release"]),
      iconButton("rules", "help", view.words.rules, { onclick: openRules }),
    ];
    return { title: view.words.menu, parts };
  });
}

function seatButton(person, view, table) {
  const attributes = { class: "person", onclick: () => openSeat(person.name, table) };
  return button(`about-${person.name}`, attributes, picture(person.picture), nameWithMarks(person, view.words));
}

export function openSeat(name, table) {
  whileItLasts((view) => {
    const parts = offersAbout(view, name).map((offer) => offerButton(offer, table));
    return parts.length > 0 && { title: name, parts };
  });
}

function openRules() {
  whileItLasts((view) => {
    const { upper, lower } = view.cards[0];
    const lines = [upper[0], ...lower].map((box) => {
      const name = box === upper[0] ? `${box.name} … ${upper.at(-1).name}` : box.name;
      return element("li", {}, picture(box.picture), element("p", {}, element("b", {}, name), box.rule));
    });
    return { title: view.words.rules, parts: [element("ul", { class: "rules" }, lines)] };
  });
}

export function openRule(box) {
  whileItLasts(() => ({ title: box.name, parts: [element("p", {}, box.rule)], kind: "above-the-dice" }));
}
