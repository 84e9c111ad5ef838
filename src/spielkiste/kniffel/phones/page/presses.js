// The app's one rule for presses: a press belongs to the screen, dialog or turn in which it began.
// What is held when a new one opens does not act on it, and neither does the second half of a double tap.

const ECHO_MILLISECONDS = 350; // a double tap is quicker than this, and reading a new screen is slower
const SAME_SPOT = 40; // pixels

let lastPress = { time: -Infinity, x: 0, y: 0 };
let deafUntil = 0;
let isPressing = false; // a screen reader or a key clicks with no press before it
let isSpent = false; // that press is not to act
let unseen = { until: 0, show: () => {} };

/** Call whenever something else has come under the finger. */
export function beginAnew() {
  const now = performance.now();
  if (now - lastPress.time < ECHO_MILLISECONDS) deafUntil = now + ECHO_MILLISECONDS;
  isSpent = isPressing;
}

/** Nobody means to act on what they have not seen yet, so until then an impatient press only shows it. */
export function awaitSight(milliseconds, show) {
  unseen = { until: performance.now() + milliseconds, show };
}

function notePress({ clientX: x, clientY: y }) {
  const time = performance.now();
  const isEcho = time < deafUntil && Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_SPOT;
  lastPress = { time, x, y };
  isPressing = true;
  isSpent = isEcho;
  if (isEcho) return;
  deafUntil = 0;
  if (time < unseen.until) {
    unseen.until = 0;
    unseen.show();
    beginAnew();
  }
}

function dropIfSpent(click) {
  if (isSpent && click.detail > 0) {
    click.stopPropagation();
    click.preventDefault();
  }
  isPressing = false;
  isSpent = false;
}

document.addEventListener("pointerdown", notePress, { capture: true });
document.addEventListener("click", dropIfSpent, { capture: true });
