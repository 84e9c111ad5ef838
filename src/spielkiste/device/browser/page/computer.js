// On a tablet at home, the progress is the computer's. Python's courier says what to send, and this does the sending.

import { words } from "./cards.js";

/** Empty on a static host. */
export const FAMILY = document.querySelector('meta[name="computer"]').content;

const SOON_MILLISECONDS = 250; // after a change, so that the files of one win travel together
const START_MILLISECONDS = 1500; // for the news, before a tablet that has been here plays without them
const NEWS_MILLISECONDS = 4000;
const PATIENCE_MILLISECONDS = 8000; // until an answer begins; a sleeping computer refuses nothing, it only is silent
const SLOWEST_BYTES_A_MILLISECOND = 50;
const LONGEST_ANSWER_MILLISECONDS = 200_000;

export class Computer {
  #newCourier;
  #folder;
  #loop;
  #courier = null; // only during this tab's turn
  #wake = () => {};
  #trouble = "";

  /** There is no `folder` where the browser denies storage. */
  constructor(newCourier, folder, loop) {
    this.#newCourier = newCourier;
    this.#folder = folder;
    this.#loop = loop;
    window.addEventListener("online", () => this.#wake());
  }

  /** The promise is kept once there is a family to play with. */
  beginTurn() {
    const courier = this.#newCourier();
    this.#courier = courier;
    return new Promise((resolve) => this.#keepCalling(courier, resolve).catch((error) => this.#loop.fail(error)));
  }

  /** What is left goes out once more. Its answer may come during another tab's turn, so nobody waits for it. */
  async endTurn() {
    const last = this.#courier.has_more_to_carry() && this.#courier.call();
    this.#courier = null;
    this.#wake();
    await this.#folder?.save();
    if (last) {
      post(last).catch(() => {});
    }
  }

  /** A file has been written, moved or deleted. Python is still running, and must not be called. */
  note(path) {
    queueMicrotask(() => {
      if (this.#courier?.note(path)) {
        this.#wake();
      }
    });
  }

  async #keepCalling(courier, ready) {
    if (courier.is_playable()) {
      setTimeout(ready, START_MILLISECONDS);
    }
    while (this.#courier === courier) {
      const hasAnswered = await this.#exchange(courier);
      if (courier.is_playable()) {
        ready();
      }
      if (!hasAnswered || !courier.has_more_to_carry()) {
        await this.#rest();
      }
    }
  }

  /** Resolves to whether the computer has answered. */
  async #exchange(courier) {
    const call = courier.call();
    await this.#folder?.save();
    const answer = await post(call).catch(() => ({ trouble: "computerAway" }));
    if (this.#courier !== courier) {
      return false;
    }
    if (!answer.trouble) {
      const refused = courier.take(answer.text);
      if (refused) {
        this.#loop.tell("Trouble", { message: `${words("refused")} ${refused}` });
      }
      await this.#folder?.save();
    }
    if (answer.trouble || !courier.has_more_to_carry()) {
      this.#show(answer.trouble && !this.#folder ? "awayUnstored" : (answer.trouble ?? ""));
    }
    return !answer.trouble;
  }

  #rest() {
    return new Promise((resolve) => {
      setTimeout(resolve, NEWS_MILLISECONDS);
      this.#wake = () => setTimeout(resolve, SOON_MILLISECONDS);
    });
  }

  /** The app tells of it once, and a small sign stays. Until the app runs, the sign must say it all. */
  #show(trouble) {
    if (trouble !== this.#trouble && this.#loop.isRunning) {
      this.#trouble = trouble;
      this.#loop.tell("Trouble", { message: words(trouble || "computerBack") });
    }
    const sign = this.#loop.isRunning ? `${trouble}Short` : trouble;
    document.getElementById("computer").textContent = trouble && words(sign);
  }
}

async function post(body) {
  const controller = new AbortController();
  let timer = setTimeout(() => controller.abort(), PATIENCE_MILLISECONDS + body.length / SLOWEST_BYTES_A_MILLISECOND);
  try {
    const response = await fetch("family", { method: "POST", body, signal: controller.signal });
    if (!response.ok) {
      return { trouble: response.status === 404 ? "oldCode" : "computerAway" };
    }
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), LONGEST_ANSWER_MILLISECONDS);
    return { text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}
