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
    const people = [...view.players, ...view.queue].filter((person) => offersAbout(view, person.name).length > 0);
    const seats = people.map((person) => {
      const attributes = { class: "person", onclick: () => openSeat(person.name, table) };
      return button(
        `about-${person.name}`,
        attributes,
        picture(person.picture),
        nameWithMarks(person, view.words),
        "…",
      );
    });
    const parts = [
      element("p", {}, `${view.hostLine} ${view.note}`),
      element("div", { class: "people" }, seats),
      offerButtons(view, table, ["watch", "lead", "giveup"]),
      iconButton("rules", "help", view.words.rules, { onclick: openRules }),
    ];
    return { title: view.words.menu, parts };
  });
}

export function openSeat(name, table) {
  whileItLasts((view) => {
    const isMe = view.players.some((player) => player.isMe && player.name === name);
    const parts = offersAbout(view, name).map((offer) => offerButton(offer, table));
    if (isMe) parts.push(offerButtons(view, table, ["release"]));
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
