// Every call into Python goes through here: frames, events, and the answers to its questions.

import { showFailure } from "./cards.js";

const REST_MILLISECONDS = 1000; // between two frames of an idle app

/** Half a letter, as a full field may leave of an emoji, is no text that Python could read. */
function asJson(value) {
  return JSON.stringify(value, (_key, part) => (typeof part === "string" ? part.toWellFormed() : part));
}

export class Loop {
  #program = null;
  #afterCall;
  #isRunning = false;
  #hasFailed = false;
  #waiting = []; // calls that came while another tab had its turn
  #frameRequest = 0;
  #rest = 0;

  constructor(afterCall) {
    this.#afterCall = afterCall;
  }

  get isRunning() {
    return this.#isRunning;
  }

  run(program) {
    this.#program = program;
    this.#isRunning = true;
    for (const call of this.#waiting.splice(0)) {
      this.#call(call);
    }
    this.#wantFrame();
  }

  stop() {
    this.#isRunning = false;
  }

  /** `kind` names a class in device/events.py, or one that device/browser/loop.py translates. */
  tell(kind, details) {
    this.#callSoon(() => this.#program.receive(kind, asJson(details)));
  }

  /** The answer may be a promise. */
  answerWith(question, answer) {
    const give = (value = null) => this.#callSoon(() => this.#program.answer(question, asJson(value)));
    if (answer instanceof Promise) {
      answer.then(give, (error) => this.fail(error));
    } else {
      give(answer);
    }
  }

  /** Runs a frame now, as a hidden tab gets no more. */
  frameNow() {
    this.#frame(performance.now());
  }

  fail(error) {
    if (!this.#hasFailed) {
      this.#hasFailed = true;
      this.#afterCall();
      showFailure("crashed", error);
    }
  }

  #callSoon(call) {
    if (this.#isRunning) {
      this.#call(call);
      this.#wantFrame();
    } else {
      this.#waiting.push(call);
    }
  }

  /** A command can cause an event, such as the change of focus. That must wait until Python has returned. */
  #call(call) {
    if (this.#hasFailed) {
      return;
    }
    this.#isRunning = false;
    try {
      call();
    } catch (error) {
      this.fail(error);
    }
    this.#isRunning = true;
    this.#afterCall();
    if (this.#waiting.length > 0) {
      this.#callSoon(this.#waiting.shift());
    }
  }

  #wantFrame() {
    clearTimeout(this.#rest);
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      this.#frame(now);
    });
  }

  #frame(now) {
    if (!this.#isRunning) {
      return;
    }
    this.#call(() => {
      const isIdle = this.#program.frame(now / 1000);
      if (isIdle) {
        this.#rest = setTimeout(() => this.#wantFrame(), REST_MILLISECONDS);
      } else {
        this.#wantFrame();
      }
    });
  }
}
