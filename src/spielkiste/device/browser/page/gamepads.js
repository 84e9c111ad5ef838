// A browser sends no events for a gamepad's buttons. So they are looked at in every frame, while there is one.

// In the order of the standard mapping.
const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 up down left right Guide".split(" ");
const AXES = ["x", "y"];
const LEAST_TILT = 0.02;

const known = new Map(); // by the browser's index
let plugged = 0;

/** `used` is called when a button goes down. */
export function reportGamepads(loop, used) {
  const look = () => {
    for (const gamepad of navigator.getGamepads()) {
      if (known.has(gamepad?.index)) {
        reportChanges(loop, gamepad, known.get(gamepad.index), used);
      }
    }
    if (known.size > 0) {
      requestAnimationFrame(look);
    }
  };
  window.addEventListener("gamepadconnected", ({ gamepad }) => {
    if (known.size === 0) {
      requestAnimationFrame(look);
    }
    plugged += 1;
    known.set(gamepad.index, { number: plugged, buttons: [], axes: [0, 0] });
    const { id, mapping } = gamepad;
    loop.tell("GamepadPlugged", { gamepad: plugged, make: id, name: id, is_known: mapping === "standard" });
  });
  window.addEventListener("gamepaddisconnected", ({ gamepad }) => {
    if (known.has(gamepad.index)) {
      loop.tell("GamepadUnplugged", { gamepad: known.get(gamepad.index).number });
      known.delete(gamepad.index);
    }
  });
}

function reportChanges(loop, gamepad, last, used) {
  if (!loop.isRunning && !document.hasFocus()) {
    return; // it is being used in another window
  }
  for (const [index, button] of BUTTONS.entries()) {
    const isDown = gamepad.buttons[index]?.pressed ?? false;
    if (isDown !== (last.buttons[index] ?? false)) {
      last.buttons[index] = isDown;
      if (isDown) {
        used();
      }
      loop.tell("GamepadButton", { gamepad: last.number, button, is_down: isDown });
    }
  }
  for (const [index, axis] of AXES.entries()) {
    const value = gamepad.axes[index] ?? 0;
    if (Math.abs(value - last.axes[index]) > LEAST_TILT) {
      last.axes[index] = value;
      loop.tell("GamepadAxis", { gamepad: last.number, axis, value });
    }
  }
}
