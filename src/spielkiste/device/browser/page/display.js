// Full screen, staying awake, and asking to be turned.

import { words } from "./cards.js";

const AWAKE_MILLISECONDS = 30_000; // the app asks for it with every movement, and a lock is not free

let wakeLock = null;
let releasing = 0;
let owesFullScreen = false;

export const displayCommands = {
  show() {
    document.getElementById("loading").hidden = true;
  },

  setFullScreen(full) {
    owesFullScreen = full && document.fullscreenEnabled;
    if (!full && document.fullscreenElement) {
      document.exitFullscreen();
    }
    fillScreenIfOwed();
  },

  async keepAwake(awake) {
    clearTimeout(releasing);
    if (!awake) {
      releasing = setTimeout(() => wakeLock?.release(), AWAKE_MILLISECONDS);
    } else if (!wakeLock || wakeLock.released) {
      wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    }
  },
};

/** A browser allows it only within a tap or a key press. */
export function fillScreenIfOwed() {
  if (owesFullScreen && navigator.userActivation.isActive) {
    owesFullScreen = false;
    document.documentElement.requestFullscreen().catch(console.warn);
  }
}

/** `changed` is told whether the app is covered. A device whose turning is locked can play on all the same. */
export function askToBeTurned(changed) {
  const upright = matchMedia("(orientation: portrait) and (pointer: coarse)");
  const card = document.getElementById("upright");
  const button = document.getElementById("upright-button");
  const cover = (isCovered) => {
    document.getElementById("upright-words").textContent = words("turn");
    button.textContent = words("playUpright");
    card.hidden = !isCovered;
    changed(isCovered);
  };
  button.onclick = () => cover(false);
  upright.onchange = () => cover(upright.matches);
  cover(upright.matches);
}
