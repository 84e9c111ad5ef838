// Reports pointers, keys and the size of the stage.

import { isCovered } from "./cards.js";
import { screen } from "./drawing.js";

const MOUSE = 0;
const RIGHT_BUTTON = 2;
const PIXELS_PER_NOTCH = 100;
const PIXELS_PER_NOTCH_OF_A_PINCH = 35; // the fingers are then about 1.4 times as far apart
const LINES_PER_NOTCH = 3;
const SETTLE_MILLISECONDS = 200; // each new size loads all pictures anew
const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
const OUR_SHORTCUTS = ["c", "s", "y", "z"]; // with Ctrl or Command; all others stay the browser's

const stage = document.getElementById("stage");

export function stageSize() {
  return { width: stage.clientWidth, height: stage.clientHeight, pixel_ratio: devicePixelRatio };
}

export function isTextField(element) {
  return element?.type === "text";
}

export function reportInput(loop) {
  reportPointers(loop);
  reportKeys(loop);
  reportSize(loop);
}

function pointerOf(event) {
  return event.pointerType === "mouse" ? MOUSE : 1 + Math.abs(event.pointerId);
}

function placeOf(event) {
  const box = stage.getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * screen.width;
  const y = ((event.clientY - box.top) / box.height) * screen.height;
  return { pointer: pointerOf(event), at: [x, y] };
}

function reportPointers(loop) {
  stage.addEventListener("pointerdown", (event) => {
    // A screen reader's pointer has no type. Its click is reported by the mirror.
    if (event.pointerType && !isTextField(event.target) && [0, RIGHT_BUTTON].includes(event.button)) {
      if (isTextField(document.activeElement)) {
        document.activeElement.blur(); // which puts the keyboard away
      }
      stage.setPointerCapture(event.pointerId); // the element under it may be gone before it lifts
      loop.tell("PointerPressed", { ...placeOf(event), secondary: event.button === RIGHT_BUTTON });
    }
  });
  stage.addEventListener("pointermove", (event) => {
    const isHoveringPen = event.pointerType === "pen" && event.buttons === 0;
    if (loop.isRunning && !isHoveringPen) {
      loop.tell("PointerMoved", placeOf(event));
    }
  });
  stage.addEventListener("pointerup", (event) => {
    if (event.pointerType) {
      loop.tell("PointerReleased", placeOf(event));
    }
  });
  stage.addEventListener("pointercancel", (event) => loop.tell("PointerCancelled", { pointer: pointerOf(event) }));

  const scrolled = (event) => {
    event.preventDefault(); // with Ctrl too: a magnified page would push the bars out of sight
    const pixels = event.ctrlKey ? PIXELS_PER_NOTCH_OF_A_PINCH : PIXELS_PER_NOTCH;
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixels : LINES_PER_NOTCH;
    loop.tell("Scrolled", { down: event.deltaY / notch, right: event.deltaX / notch, control: event.ctrlKey });
  };
  stage.addEventListener("wheel", scrolled, { passive: false });

  // No menu, magnifier or zoom for a long press or a double tap, and no click after a tap. A text field keeps them.
  const keepFromBrowser = (event) => {
    if (!isTextField(event.target) && event.cancelable) {
      event.preventDefault();
    }
  };
  for (const kind of ["contextmenu", "touchstart", "gesturestart", "mousedown"]) {
    stage.addEventListener(kind, keepFromBrowser, { passive: false });
  }
  stage.addEventListener("pointerdown", () => window.focus()); // in a frame, which has not got the keys by that press
}

function isForTheApp(event) {
  if (isCovered() || event.isComposing || /^F\d+$/.test(event.key)) {
    return false;
  }
  if (isTextField(event.target)) {
    return KEYS_THAT_LEAVE_A_FIELD.includes(event.key);
  }
  if (["Control", "Alt"].includes(event.key)) {
    return true;
  }
  if (event.ctrlKey || event.metaKey) {
    return OUR_SHORTCUTS.includes(event.key.toLowerCase());
  }
  return !event.altKey;
}

function reportKeys(loop) {
  const placeOfKey = (event) => event.code || event.key; // a keyboard on the screen may give its keys no place
  window.addEventListener("keydown", (event) => {
    if (!isForTheApp(event)) {
      return;
    }
    event.preventDefault();
    if (!event.repeat) {
      const { key, shiftKey: shift, ctrlKey: control, metaKey: command } = event;
      loop.tell("Key", { code: placeOfKey(event), key, shift, control, command });
    }
  });
  window.addEventListener("keyup", (event) => loop.tell("KeyUp", { place: placeOfKey(event) }));
}

function reportSize(loop) {
  let settling = 0;
  const report = () => {
    clearTimeout(settling);
    settling = setTimeout(() => loop.tell("Stage", stageSize()), SETTLE_MILLISECONDS);
  };
  new ResizeObserver(report).observe(stage);
}
