// The end of a game: who won, and the way to the next.

import { element, iconButton, picture, speak } from "./dom.js";

const CONFETTI = 18;

export function podiumScreen(view, table, before) {
  const places = view.ranking.map(({ place, seat, total }) => {
    const player = view.players[seat];
    const medal = place <= 3 ? picture(`medal-${place}`, "medal") : element("i", { class: "medal" });
    const name = element("span", {}, `${place}. ${player.name}`);
    return element("li", { class: player.isMe && "me" }, medal, picture(player.picture), name, element("b", {}, total));
  });
  const winner = view.players[view.ranking[0].seat];
  const confetti = Array.from({ length: CONFETTI }, (_nothing, index) => picture(`confetti-${index % 6}`));
  const rematch = () => table.send({ do: "rematch", step: view.step });
  speak(view.headline);
  return [
    element("div", { class: "winner" }, picture("rays", "rays"), picture("crown", "crown"), picture(winner.picture)),
    element("h1", {}, view.headline),
    element("ol", { class: "paper seats" }, places),
    view.tally && element("p", {}, view.tally),
    iconButton("rematch", "restart", view.words.rematch, { class: "primary", onclick: rematch }),
    before?.screen === "turn" && element("div", { class: "confetti" }, confetti),
  ];
}
