// Gives tests and tools the page's Python, and a clock that they can stop. It is never part of the site.

(async () => {
  if (window.inside) {
    return;
  }
  const TICK = 1000 / 60;
  const MOST_TICKS_IN_A_FRAME = 4;
  const MOST_FRAMES_WITHOUT_A_TICK = 600;
  const address = document.querySelector("script[type=module]").src;
  const main = await import(address);
  const { images } = await import(new URL("images.js", address));
  const python = await main.started;
  const usualRequest = window.requestAnimationFrame.bind(window);
  const requests = [];
  let now = 0;

  python.runPython(`
import gc
from spielkiste.shell.app import App
app = next(found for found in gc.get_objects() if isinstance(found, App))
`);

  window.inside = {
    python,

    /** The bytes of all images, of the screen, and of Python's heap. */
    memory() {
      const pixels = [...images.values(), document.getElementById("screen")].map(({ width, height }) => width * height);
      return [4 * pixels.reduce((sum, more) => sum + more), python._module.HEAP8.length];
    },

    async stopTime() {
      window.requestAnimationFrame = (callback) => requests.push(callback);
      await new Promise(usualRequest); // after the frame that was asked for already
      now = performance.now();
    },

    restartTime() {
      window.requestAnimationFrame = usualRequest;
      for (const callback of requests.splice(0)) {
        usualRequest(callback);
      }
    },

    /** `ticksLeft` is an expression in Python. */
    async run(ticksLeft) {
      let left = python.runPython(ticksLeft);
      let framesWithoutATick = 0;
      while (left > 0) {
        now += TICK * Math.min(left, MOST_TICKS_IN_A_FRAME);
        for (const callback of requests.splice(0)) {
          callback(now);
        }
        const before = left;
        left = python.runPython(ticksLeft);
        framesWithoutATick = left === before ? framesWithoutATick + 1 : 0;
        if (framesWithoutATick > MOST_FRAMES_WITHOUT_A_TICK) {
          throw new Error(`The game stands still, ${left} ticks too early.`);
        }
        if (framesWithoutATick > 0) {
          await new Promise((resolve) => setTimeout(resolve, 10)); // pictures may be on their way
        }
      }
    },
  };
})();
