// The five dice: they tumble in after a throw, and sink into the tray when they are held.

import { button, element, filledIn, picture } from "./dom.js";

export const TUMBLE_MILLISECONDS = 750;
const TUMBLE_FRAMES = 24;

const loaded = new Map(); // kept, so that no frame is missing when it is needed

function pictureAddress(name) {
  if (!loaded.has(name)) loaded.set(name, picture(name));
  return loaded.get(name).src;
}

function tumble(image, sides, position) {
  const face = image.src;
  const started = performance.now();
  const turn = (now) => {
    const share = Math.max(0, now - started) / TUMBLE_MILLISECONDS;
    const frame = Math.floor(30 * (1 - (1 - share) ** 2) + 5 * position) % TUMBLE_FRAMES;
    image.src = share < 0.8 ? pictureAddress(`tumble${sides}-${frame}`) : face;
    if (share < 0.8) requestAnimationFrame(turn);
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
