// What the table offers this phone, apart from the moves of a turn.

import { closeDialog, openDialog } from "./dialogs.js";
import { button, element, iconButton, picture } from "./dom.js";

export function offersTo(view, ...kinds) {
  return view.offers.filter((offer) => kinds.includes(offer.request.do));
}

export function offersAbout(view, name) {
  return view.offers.filter((offer) => offer.request.name === name);
}

/** Such as "rules-kids" or "claim-Mia". */
export function idOf(offer) {
  const [kind, detail] = Object.values(offer.request);
  return typeof detail === "string" || typeof detail === "number" ? `${kind}-${detail}` : kind;
}

export function choose(offer, table) {
  const send = () => {
    closeDialog();
    table.send(offer.request);
  };
  if (!offer.question) {
    send();
    return;
  }
  openDialog((view) => {
    const isStillOffered = view.offers.some((other) => idOf(other) === idOf(offer));
    const yes = iconButton("yes", "check", view.words.yes, { onclick: send });
    return isStillOffered && { title: offer.question, parts: [yes], back: view.words.no };
  });
}

export function offerButton(offer, table, attributes = {}) {
  const image = offer.picture && picture(offer.picture, offer.picture.startsWith("icon-") ? "icon" : "");
  const onclick = () => choose(offer, table);
  return button(idOf(offer), { onclick, ...attributes }, image, element("span", {}, offer.label));
}

export function offerButtons(view, table, kinds, attributes) {
  return offersTo(view, ...kinds).map((offer) => offerButton(offer, table, attributes));
}
