// One dialog at a time. It is made from the newest view, so it never offers what the table no longer does.

import { element, iconButton } from "./dom.js";
import { beginAnew } from "./presses.js";

const dialog = document.querySelector("dialog");
let make = null;
let shownView = null;

/** `maker` takes a view, and gives a title and parts, or nothing once the dialog is out of date. */
export function openDialog(maker) {
  make = maker;
  updateDialog(shownView);
}

export function updateDialog(view) {
  shownView = view;
  if (!make) return;
  const made = make(view);
  if (!made) {
    closeDialog();
    return;
  }
  const parts = [made.parts].flat(2).filter(Boolean);
  const back = iconButton("back", "cross", made.back ?? view.words.back, { onclick: closeDialog });
  const content = element("div", { class: made.kind }, element("h2", {}, made.title), parts, back);
  if (dialog.open && dialog.firstChild.isEqualNode(content)) return;
  dialog.setAttribute("aria-label", made.title);
  dialog.replaceChildren(content);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  beginAnew();
}

export function closeDialog() {
  make = null;
  if (dialog.open) {
    dialog.close();
    beginAnew();
  }
}

dialog.addEventListener("cancel", closeDialog);
dialog.addEventListener("click", (click) => click.target === dialog && closeDialog()); // a tap beside it
