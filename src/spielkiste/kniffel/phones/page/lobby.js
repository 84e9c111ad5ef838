// Before the game: saying who you are, and waiting at the table.

import { button, element, iconButton, picture, speak } from "./dom.js";
import { choose, idOf, offerButton, offerButtons, offersAbout, offersTo } from "./offers.js";
import { classesOf, nameWithMarks } from "./people.js";

let nameForm = null; // kept, so that what is typed stays while others join

function logo() {
  return element("header", { class: "logo" }, picture("cup"), element("h1", {}, "Kniffel"), picture("d6-5"));
}

function newNameForm(words, table) {
  const attributes = { id: "name", maxlength: 20, autocomplete: "off", placeholder: words.name };
  const field = element("input", { ...attributes, "aria-label": words.name });
  const join = (submit) => {
    submit.preventDefault();
    table.send({ do: "join", name: field.value });
  };
  const submit = iconButton("join", "check", words.join, { type: "submit", class: "primary" });
  return element("form", { class: "paper", onsubmit: join }, field, submit);
}

function face(id, person, onclick) {
  return button(id, { class: "face", onclick }, picture(person.picture), element("span", {}, person.name));
}

export function joinScreen(view, table) {
  const { words } = view;
  const seats = offersTo(view, "claim").map((offer) => {
    const person = [...view.players, ...view.queue].find(({ name }) => name === offer.request.name);
    return face(idOf(offer), person, () => choose(offer, table));
  });
  const members = view.members.map((member) => {
    return face(`member-${member.name}`, member, () => table.send({ do: "join", name: member.name }));
  });
  nameForm ??= newNameForm(words, table);
  nameForm.querySelector("button span").textContent = view.isRunning ? words.queue : words.join;
  return [
    logo(),
    view.note && element("p", { class: "note" }, view.note),
    element("h2", {}, words.who),
    seats.length + members.length > 0 && element("div", { class: "faces" }, seats, members),
    nameForm,
    ...offerButtons(view, table, ["watch"]),
  ];
}

function seat(person, mark, view, table) {
  const removals = offersAbout(view, person.name).map((offer) => {
    const attributes = { "aria-label": offer.label, onclick: () => choose(offer, table) };
    return button(idOf(offer), attributes, picture("icon-cross", "icon"));
  });
  const name = nameWithMarks(person, view.words, mark);
  return element("li", { class: classesOf(person) }, picture(person.picture), name, removals);
}

function choice(label, kind, view, table) {
  const buttons = offersTo(view, kind).map((offer) => {
    return offerButton(offer, table, { "aria-pressed": String(offer.isChosen) });
  });
  return element("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

function hostsChoices(view, table) {
  return [
    element("div", { class: "choice" }, offerButtons(view, table, ["computer"], { class: "computer" })),
    choice(view.words.variant, "rules", view, table),
    element("p", { class: "blurb" }, view.blurb),
    choice(view.words.length, "length", view, table),
    ...offerButtons(view, table, ["start"], { class: "primary" }),
  ];
}

export function lobbyScreen(view, table) {
  const { words } = view;
  const seats = view.players.map((player) => seat(player, "", view, table));
  const queue = view.queue.map((person) => seat(person, words.next, view, table));
  speak(`${words.table} ${view.players.map((player) => player.name).join(", ")}. ${view.hostLine}`);
  const heading = element("h2", {}, words.table);
  const list = element("ul", { class: "paper seats gathered" }, seats, queue);
  if (offersTo(view, "start").length > 0) return [heading, list, ...hostsChoices(view, table)];
  return [
    logo(),
    heading,
    list,
    element("p", { class: "note" }, element("b", {}, view.terms), view.blurb),
    element("p", {}, `${view.hostLine} ${words.wait}`),
    ...offerButtons(view, table, ["lead"]),
  ];
}
