// One player's score pad.

import { button, element, filledIn, picture } from "./dom.js";

function classOf(box) {
  if (box.points !== null) return "filled";
  if (box.offer === null) return false;
  return box.offer > 0 ? "offer worth" : "offer";
}

// For children who cannot read: a large die, and beside it the dice of the throw that would count there.
function kidsLabel(box, dice) {
  const face = Number(box.picture.replace("box-", ""));
  const alike = box.offer === null ? [] : dice.filter((die) => die === face);
  const pictures = alike.map((die) => picture(`d6-${die}`));
  return [picture(`d6-${face}`), element("span", {}, pictures)];
}

function boxButton(box, view, isForKids, choose) {
  const attributes = { class: classOf(box), "aria-label": box.label, onclick: () => choose(box) };
  const label = isForKids ? kidsLabel(box, view.dice) : [picture(box.picture), element("span", {}, box.name)];
  const figure = box.points === 0 ? "–" : (box.points ?? box.offer);
  return button(`box-${box.id}`, attributes, label, element("b", {}, figure));
}

function sumLine(sum) {
  return element("p", {}, element("span", {}, sum.name), element("b", {}, sum.text));
}

export function pad(view, seat, isFresh, choose) {
  const card = view.cards[seat];
  const isForKids = card.lower.length === 0;
  const section = (boxes, sum) => {
    const buttons = boxes.map((box) => boxButton(box, view, isForKids, choose));
    return element("div", {}, buttons, sum && sumLine(sum));
  };
  const [bonus, extra] = card.sums; // a rule set may have neither, or only the bonus
  const sections = [section(card.upper, bonus)];
  if (!isForKids) sections.push(section(card.lower, extra));

  const classes = ["paper", "pad"];
  if (isForKids) classes.push("kids");
  if (isFresh) classes.push("fresh");
  const player = view.players[seat];
  if (!player.isMe) classes.push("others");
  const label = player.isMe ? view.words.myPad : filledIn(view.words.pad, player);
  const title = element("h2", {}, [label, player.headStart].filter(Boolean).join(" · "));
  return element("section", { class: classes.join(" "), "aria-label": label }, title, element("div", {}, sections));
}
