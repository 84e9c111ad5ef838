// The end of a game: who won, and the ways on.

import { openDialog } from "./dialogs.js";
import { button, element, picture, playSound, speak } from "./dom.js";
import { offerButtons } from "./offers.js";
import { pad } from "./pad.js";
import { classesOf, nameWithMarks } from "./people.js";

const CONFETTI = 18;

function openPad(ended, seat) {
  const parts = [pad(ended, seat, false, () => {})];
  openDialog((view) => view.step === ended.step && { title: ended.cards[seat].label, parts, kind: "whole" });
}

function placeLine({ place, seat }, view) {
  const player = view.players[seat];
  const medal = place <= 3 ? picture(`medal-${place}`, "medal") : element("b", { class: "medal" }, place);
  const parts = [medal, picture(player.picture), nameWithMarks(player, view.words)];
  const attributes = { "aria-label": `${place}. ${view.cards[seat].label}`, onclick: () => openPad(view, seat) };
  const total = element("b", {}, view.cards[seat].total);
  return element("li", { class: classesOf(player) }, button(`pad-${seat}`, attributes, parts, total));
}

function crowned(player) {
  return element("div", {}, picture("crown", "crown"), picture(player.picture));
}

export function podiumScreen(view, table, _before, screenBefore) {
  const isFresh = screenBefore === "turn";
  const winners = view.crowned.map((seat) => crowned(view.players[seat]));
  const places = view.ranking.map((entry) => placeLine(entry, view));
  const confetti = Array.from({ length: CONFETTI }, (_nothing, index) => picture(`confetti-${index % 6}`));
  if (isFresh) playSound("podium");
  speak(`${view.headline} ${view.note}`);
  const ways = [
    view.note && element("p", { class: "note" }, view.note),
    offerButtons(view, table, ["rematch", "goon"], { class: "primary" }),
    element("div", {}, offerButtons(view, table, ["watch", "gather", "giveup", "lead", "remove"])),
  ];
  return [
    element("div", { class: "winners" }, picture("rays", "rays"), winners),
    element("h1", {}, view.headline),
    view.tally && element("p", { class: "tally" }, view.tally),
    element("ol", { class: "paper seats" }, places),
    element("p", { class: "hint" }, view.words.showPads),
    element("nav", { class: "ways" }, ...ways),
    isFresh && element("div", { class: "confetti" }, confetti),
  ];
}
