// The five dice: they tumble in after a throw, and sink into the tray when they are held.

import { button, element, filledIn, picture } from "./dom.js";

export const TUMBLE_MILLISECONDS = 750;
const TUMBLE_FRAMES = 24;
const FRAMES_IN_A_THROW = 30;
const SHARE_IN_THE_AIR = 0.8; // of the time; for the rest, a die shows its face

const loaded = new Map(); // holds on to the pictures, so that the browser has each frame ready

function pictureAddress(name) {
  if (!loaded.has(name)) loaded.set(name, picture(name));
  return loaded.get(name).src;
}

function tumble(image, sides, position) {
  const face = image.src;
  const started = performance.now();
  const turn = (now) => {
    const share = Math.max(0, now - started) / TUMBLE_MILLISECONDS;
    if (share >= SHARE_IN_THE_AIR) {
      image.src = face;
      return;
    }
    const slowingDown = 1 - (1 - share) ** 2;
    const firstFrame = 5 * position; // so that the dice do not turn in step
    const frame = Math.floor(firstFrame + FRAMES_IN_A_THROW * slowingDown) % TUMBLE_FRAMES;
    image.src = pictureAddress(`tumble${sides}-${frame}`);
    requestAnimationFrame(turn);
  };
  image.classList.add("tumbling");
  turn(started);
}

export function diceRow(view, held, isFresh, toggle) {
  for (let frame = 0; frame < TUMBLE_FRAMES; frame++) pictureAddress(`tumble${view.sides}-${frame}`);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const dice = view.dice.map((face, position) => {
    const image = picture(`d${view.sides}-${face}`);
    if (isFresh && !isCalm && !held.has(position)) tumble(image, view.sides, position);
    const attributes = {
      "aria-label": filledIn(view.words.die, { number: position + 1, face }),
      "aria-pressed": String(held.has(position)),
      disabled: !(view.isMine && view.rollsLeft),
      onclick: () => toggle(position),
    };
    return button(`die-${position}`, attributes, image);
  });
  const news = element("p", {}, picture("cup"), view.news);
  return element("div", { class: "dice" }, dice.length ? dice : news);
}
