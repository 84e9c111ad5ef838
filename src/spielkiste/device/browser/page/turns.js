// Tabs take turns. Only one runs at a time, and it begins by reading what the last one has stored.
// So each is to the others what a second copy of the app is on a desktop, and none saves over what it has not seen.

const NAME = "spielkiste";
const ASK_AGAIN_MILLISECONDS = 200; // the other tab may have been waiting for its own turn

export class Turns {
  #channel = new BroadcastChannel(NAME);
  #begin;
  #end;
  #isWanted = false;
  #giveUp = null;

  /** Both functions may return a promise. `end` must store all that there is. */
  constructor(begin, end) {
    this.#begin = begin;
    this.#end = end;
    this.#channel.onmessage = () => this.giveUp();
  }

  want() {
    if (this.#isWanted) {
      return;
    }
    this.#isWanted = true;
    this.#channel.postMessage("wanted");
    const asking = setInterval(() => this.#channel.postMessage("wanted"), ASK_AGAIN_MILLISECONDS);
    const take = () => {
      clearInterval(asking);
      return this.#take();
    };
    if (navigator.locks) {
      navigator.locks.request(NAME, take);
    } else {
      setTimeout(take, ASK_AGAIN_MILLISECONDS / 2); // plain HTTP has no locks, so the other tab just gets time to store
    }
  }

  giveUp() {
    this.#giveUp?.();
  }

  async #take() {
    await this.#begin();
    await new Promise((resolve) => {
      this.#giveUp = resolve;
    });
    this.#giveUp = null;
    this.#isWanted = false;
    await this.#end();
  }
}
