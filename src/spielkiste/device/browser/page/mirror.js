// Lays a real element over each widget, for screen readers and for the device's own keyboard.
// A player's text only ever becomes an attribute or a text node.

import { keepWayBack } from "./history.js";
import { isTextField } from "./input.js";

const stage = document.getElementById("stage");
const widgets = document.getElementById("widgets");
const CLICK_MILLISECONDS = 700; // so long after a pointer has lifted, a click is still that pointer's
const STATES = { button: "aria-pressed", radio: "aria-checked", option: "aria-selected" };

let appFocus = null;
let isMovingFocus = false;

function newNode(role) {
  if (role === "textbox") {
    const options = { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "done" };
    return Object.assign(document.createElement("input"), options);
  }
  if (role === "slider") {
    return Object.assign(document.createElement("input"), { type: "range", step: 5 });
  }
  const node = document.createElement(role === "button" ? "button" : "div");
  node.setAttribute("role", role);
  node.tabIndex = -1;
  return node;
}

function setAttribute(node, name, value) {
  if (value === undefined) {
    node.removeAttribute(name);
  } else if (node.getAttribute(name) !== String(value)) {
    node.setAttribute(name, value);
  }
}

function update(node, element, within) {
  const { left, top, width, height } = element.place;
  node.style.left = `${(100 * (left - within.left)) / within.width}%`;
  node.style.top = `${(100 * (top - within.top)) / within.height}%`;
  node.style.width = `${(100 * width) / within.width}%`;
  node.style.height = `${(100 * height) / within.height}%`;
  setAttribute(node, "aria-label", element.label);
  setAttribute(node, "aria-description", element.description);
  setAttribute(node, "aria-disabled", element.enabled === false ? true : undefined);
  if (element.role in STATES) {
    setAttribute(node, STATES[element.role], element.is_on);
  }
  if (node instanceof HTMLInputElement) {
    setAttribute(node, "maxlength", element.limit);
    setAttribute(node, "placeholder", element.placeholder);
    if (node.value !== (element.value ?? "")) {
      node.value = element.value ?? "";
    }
  } else {
    showElements(node, element.parts ?? [], element.place);
  }
}

/** A node lasts as long as its widget, so that a screen reader keeps its place and the keyboard stays open. */
function showChildren(parent, items, keyOf, create) {
  const old = new Map([...parent.children].map((node) => [node.dataset.key, node]));
  const nodes = items.map((item) => {
    const node = old.get(keyOf(item)) ?? create(item);
    old.delete(keyOf(item));
    node.dataset.key = keyOf(item);
    return node;
  });
  for (const node of [...parent.children].filter((child) => !nodes.includes(child))) {
    node.remove();
  }
  for (const [index, node] of nodes.entries()) {
    if (parent.children[index] !== node) {
      parent.insertBefore(node, parent.children[index] ?? null);
    }
  }
  return nodes;
}

function showElements(parent, elements, within) {
  const keyOf = (element) => `${element.role} ${element.name}`;
  const nodes = showChildren(parent, elements, keyOf, (element) => newNode(element.role));
  for (const [index, node] of nodes.entries()) {
    node.dataset.name = elements[index].name;
    update(node, elements[index], within);
  }
}

/** Only the lines that are new are read aloud. */
function showLines(parent, lines) {
  const create = (line) => Object.assign(document.createElement("p"), { textContent: line });
  showChildren(parent, lines, String, create);
}

function nodeNamed(parent, name) {
  return [...parent.children].find((node) => node.dataset.name === name);
}

function followFocus(name) {
  const widget = nodeNamed(widgets, name);
  const node = widget?.querySelector('[aria-checked="true"], [aria-selected="true"]') ?? widget;
  // In a frame, the focus may be in the page round it.
  if (node && node !== appFocus && document.hasFocus()) {
    isMovingFocus = true;
    node.focus({ preventScroll: true });
    isMovingFocus = false;
  }
  appFocus = document.hasFocus() ? node : null;
}

export const mirrorCommands = {
  mirror({ bounds, language, elements, focus, words, is_lively, is_dialog, can_go_back, notices }) {
    document.documentElement.lang = language;
    widgets.style.setProperty("--pixel", `${100 / bounds.height}vh`);
    setAttribute(stage, "role", is_dialog ? "dialog" : undefined);
    setAttribute(stage, "aria-label", is_dialog ? words[0] : undefined);
    keepWayBack(can_go_back);
    showElements(widgets, elements, bounds);
    followFocus(focus);
    setAttribute(document.getElementById("words"), "aria-live", is_lively ? "off" : "polite");
    showLines(document.getElementById("words"), words);
    showLines(document.getElementById("notices"), notices);
  },
};

function namesOf(node) {
  if (node.parentElement === widgets) {
    return { name: node.dataset.name };
  }
  return { name: node.parentElement.dataset.name, part: node.dataset.name };
}

export function reportElements(loop) {
  let liftedAt = Number.NEGATIVE_INFINITY;
  document.addEventListener("pointerup", (event) => {
    if (event.pointerType) {
      liftedAt = event.timeStamp;
    }
  });
  widgets.addEventListener("click", (event) => {
    const isOfAPointer = event.detail > 0 && event.timeStamp - liftedAt < CLICK_MILLISECONDS;
    if (!isOfAPointer && event.target !== widgets && !(event.target instanceof HTMLInputElement)) {
      loop.tell("ElementPressed", namesOf(event.target));
    }
  });
  widgets.addEventListener("focusin", (event) => {
    if (!isMovingFocus) {
      loop.tell("ElementFocused", namesOf(event.target));
    }
  });
  widgets.addEventListener("input", (event) => {
    loop.tell("ElementEdited", { ...namesOf(event.target), value: event.target.value });
  });
  widgets.addEventListener("keyup", (event) => {
    // Where the app moves no focus, as under a finger, “Done” must still put the keyboard away.
    if (event.key === "Enter" && isTextField(event.target) && event.target !== appFocus) {
      event.target.blur();
    }
  });
}
