// The line to the table. One request is always waiting there for news.

const RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 14000; // the table answers within ten seconds, even if nothing has happened

/** Where storage is denied, the tab's history holds it, which lasts through a reload. */
function secretOfThisPhone() {
  const key = `seat at ${location.pathname}`;
  let secret = history.state ?? newSecret();
  try {
    secret = localStorage.getItem(key) ?? secret;
    localStorage.setItem(key, secret);
  } catch (error) {
    console.warn(error);
  }
  history.replaceState(secret, "");
  return secret;
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isOfAnotherRun(view, other) {
  return view.version.split("-")[0] !== other.version.split("-")[0];
}

function isOlder(version, than) {
  const [run, number] = version.split("-");
  const [otherRun, otherNumber] = than.split("-");
  return run === otherRun && Number(number) < Number(otherNumber);
}

/** Another table, with another secret, answers at this address. */
class ClosedError extends Error {}

export class Connection {
  /** `showTrouble` gets "lost", "closed" or null. */
  constructor(show, showTrouble) {
    this.show = show;
    this.showTrouble = showTrouble;
    this.secret = secretOfThisPhone();
    this.version = "";
    this.sending = Promise.resolve();
    this.looking = new AbortController();
    // A sleeping phone loses its connection with no error, so the request is made anew when the page is shown again.
    document.addEventListener("visibilitychange", () => this.looking.abort());
  }

  async keepLooking() {
    let failures = 0;
    while (true) {
      this.looking = new AbortController();
      try {
        const version = failures ? "" : this.version; // without a version, the table answers at once
        this.take(await this.ask({ do: "look", version }, this.looking));
        failures = 0;
        this.showTrouble(null);
      } catch (error) {
        failures += 1;
        if (failures > 1) {
          this.showTrouble(error instanceof ClosedError ? "closed" : "lost");
          await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
        }
      }
    }
  }

  // Requests go one after another, so that a die is held before the roll. Resolves to the answer, or to null.
  send(request) {
    this.sending = this.sending
      .then(() => this.ask(request, new AbortController()))
      .then((view) => this.take(view))
      .catch(() => {
        this.looking.abort();
        return null;
      });
    return this.sending;
  }

  async ask(request, controller) {
    const timer = setTimeout(() => controller.abort(), PATIENCE_MILLISECONDS);
    try {
      const headers = { "X-Phone": this.secret };
      const options = { method: "POST", headers, body: JSON.stringify(request), signal: controller.signal };
      const response = await fetch("table", options);
      if (response.status === 404) throw new ClosedError();
      if (!response.ok) throw new Error(response.statusText);
      return response.status === 204 ? null : await response.json();
    } finally {
      clearTimeout(timer);
    }
  }

  take(view) {
    if (view && !isOlder(view.version, this.version)) {
      this.version = view.version;
      this.show(view);
    }
    return view;
  }
}
