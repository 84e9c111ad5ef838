// Whether the player is here. The app pauses when they are not, and a tab that they have left gives up its turn.

import { Turns } from "./turns.js";

export class Presence {
  #loop;
  #folder;
  #computer;
  #turns = null;
  #program = null;
  #hasFocus = true;
  #isCovered = false;
  #isPresent = true;

  /** Without a `folder` nothing is stored, so there is no need to take turns. Only a tablet at home has a `computer`. */
  constructor(loop, folder, computer) {
    this.#loop = loop;
    this.#folder = folder;
    this.#computer = computer;
    window.addEventListener("focus", () => this.noteUse());
    window.addEventListener("blur", () => this.#loseFocus());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hide() : this.noteUse()));
  }

  /** `startApp` is called once the stored files are there, and returns the program for the loop. */
  async begin(startApp) {
    if (this.#folder) {
      await new Promise((resolve, reject) => {
        const beginTurn = () => this.#beginTurn(startApp).then(resolve, reject);
        this.#turns = new Turns(beginTurn, () => this.#endTurn());
        if (!document.hidden) {
          this.#turns.want();
        }
      });
    } else {
      await this.#computer?.beginTurn();
      this.#loop.run(startApp());
    }
  }

  noteUse() {
    this.#hasFocus = true;
    this.#turns?.want();
    this.#report();
  }

  setCovered(isCovered) {
    this.#isCovered = isCovered;
    this.#report();
  }

  async #beginTurn(startApp) {
    if (this.#program) {
      await this.#folder.catchUp().catch((error) => this.#loop.fail(error));
      this.#computer?.beginTurn();
    } else {
      await this.#folder.catchUp();
      await this.#computer?.beginTurn();
      this.#program = startApp();
    }
    this.#loop.run(this.#program);
  }

  async #endTurn() {
    this.#loseFocus();
    this.#loop.frameNow();
    this.#loop.stop();
    await this.#computer?.endTurn();
    await this.#folder.save();
  }

  #loseFocus() {
    this.#hasFocus = false;
    this.#report();
  }

  #hide() {
    this.#loseFocus();
    this.#turns?.giveUp();
  }

  #report() {
    const isPresent = this.#hasFocus && !this.#isCovered;
    if (isPresent !== this.#isPresent) {
      this.#isPresent = isPresent;
      this.#loop.tell("FocusChanged", { has_focus: isPresent });
    }
  }
}
