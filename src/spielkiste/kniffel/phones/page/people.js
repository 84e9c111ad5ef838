// A person's name, with what there is to know about them.

import { element } from "./dom.js";

export function marksOf(person, words) {
  return [person.isMe && words.you, person.isHost && words.host, person.isAway && words.away].filter(Boolean);
}

export function nameWithMarks(person, words, ...more) {
  const marks = [...marksOf(person, words), person.headStart, ...more].filter(Boolean);
  const small = marks.length > 0 && element("small", {}, marks.join(" · "));
  return element("div", { class: "who" }, element("span", {}, person.name), small);
}

export function classesOf(person) {
  return [person.isMe && "me", person.isAway && "away"].filter(Boolean).join(" ");
}
