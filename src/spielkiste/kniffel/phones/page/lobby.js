// Before the game: saying who you are, and waiting at the table.

import { button, element, iconButton, picture, speak } from "./dom.js";

let nameForm = null; // kept, so that what is typed stays while others join

function logo() {
  return element("header", { class: "logo" }, picture("cup"), element("h1", {}, "Kniffel"), picture("d6-5"));
}

function newNameForm(words, table) {
  const field = element("input", { id: "name", maxlength: 20, placeholder: words.name, "aria-label": words.name });
  const join = (submit) => {
    submit.preventDefault();
    table.send({ do: "join", name: field.value });
  };
  const submit = iconButton("join", "check", words.join, { type: "submit", class: "primary" });
  return element("form", { class: "paper", onsubmit: join }, field, submit);
}

export function joinScreen(view, table) {
  const { words } = view;
  const faces = view.faces.map(({ name, picture: face }, index) => {
    const onclick = () => table.send({ do: view.isRunning ? "claim" : "join", name });
    return button(`face-${index}`, { class: "face", onclick }, picture(face), element("span", {}, name));
  });
  nameForm ??= newNameForm(words, table);
  return [
    logo(),
    element("h2", {}, words.who),
    faces.length > 0 && element("div", { class: "faces" }, faces),
    view.mayType && nameForm,
    !view.mayType && faces.length === 0 && element("p", { class: "paper" }, view.note),
  ];
}

function seat(player, index, view, table) {
  const label = `${view.words.remove}: ${player.name}`;
  const onclick = () => table.send({ do: "remove", name: player.name });
  const remove = button(`remove-${index}`, { "aria-label": label, onclick }, picture("icon-cross", "icon"));
  const name = element("span", {}, player.name);
  return element(
    "li",
    { class: player.isMe && "me" },
    picture(player.picture),
    name,
    (view.isHost || player.isMe) && remove,
  );
}

function choice(label, key, options, view, table) {
  const buttons = options.map(({ id, name }) => {
    const onclick = () => table.send({ do: "arrange", rules: view.rules, best_of: view.bestOf, [key]: id });
    const isChosen = id === view.rules || id === view.bestOf;
    return button(`choose-${id}`, { "aria-pressed": String(isChosen), onclick }, name);
  });
  return element("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

function hostsChoices(view, table) {
  const { words } = view;
  const computers = view.computers.map(({ id, name, picture: face }) => {
    const onclick = () => table.send({ do: "computer", strength: id });
    return button(`add-${id}`, { class: "computer", onclick }, picture(face), `+ ${name}`);
  });
  return [
    element("div", { class: "choice" }, computers),
    choice(words.variant, "rules", view.ruleSets, view, table),
    element("p", {}, view.blurb),
    choice(words.length, "best_of", view.lengths, view, table),
    iconButton("start", "dice", words.start, { class: "primary", onclick: () => table.send({ do: "start" }) }),
  ];
}

export function lobbyScreen(view, table) {
  const seats = view.players.map((player, index) => seat(player, index, view, table));
  speak(`${view.words.table} ${view.players.map((player) => player.name).join(", ")}`);
  const heading = element("h2", {}, view.words.table);
  const list = element("ul", { class: "paper seats" }, seats);
  if (view.isHost) return [heading, list, ...hostsChoices(view, table)];
  return [logo(), heading, list, element("p", {}, view.blurb), element("p", {}, view.words.wait)];
}
