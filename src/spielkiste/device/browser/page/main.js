// Loads everything, and joins the page's parts to the app.

import { showCard, showFailure, words } from "./cards.js";
import { Computer, FAMILY } from "./computer.js";
import { contents } from "./contents.js";
import { askToBeTurned, displayCommands, fillScreenIfOwed } from "./display.js";
import { blobOf, downloadCommands, fetchAll, shareReceived } from "./downloads.js";
import { drawingCommands } from "./drawing.js";
import { exchangeCommands, exchangeQuestions, reportArrivals } from "./exchange.js";
import { reportGamepads } from "./gamepads.js";
import { reportGoingBack } from "./history.js";
import { imageCommands, measure } from "./images.js";
import { reportInput, stageSize } from "./input.js";
import { Loop } from "./loop.js";
import { mirrorCommands, reportElements } from "./mirror.js";
import { pictureQuestions } from "./pictures.js";
import { Presence } from "./presence.js";
import { PYTHON_FILES, startPython } from "./python.js";
import { allowSound, effectsIn, soundCommands } from "./sound.js";
import { HOME, openDatabase, StoredFolder, watchFiles } from "./storage.js";
import { allowVoice, voiceCommands } from "./voice.js";

const PROGRESS_MILLISECONDS = 100;
const SHARE_OF_DOWNLOADS = 0.9; // of the bar; the rest is for starting

async function loadFont(path) {
  const name = path.replace(".ttf", "");
  const font = new FontFace(name, await (await blobOf(path)).arrayBuffer());
  document.fonts.add(await font.load());
}

async function load() {
  const paths = [...PYTHON_FILES, ...contents.fonts, ...contents.first];
  const showProgress = () => {
    document.getElementById("progress").value = SHARE_OF_DOWNLOADS * shareReceived(paths);
  };
  const timer = setInterval(showProgress, PROGRESS_MILLISECONDS);
  const fonts = contents.fonts.map(loadFont);
  const sheets = contents.first.map((path) => blobOf(path));
  const [python] = await Promise.all([startPython(HOME), ...fonts, ...sheets]);
  clearInterval(timer);
  showProgress();
  return python;
}

/** What `Page` in link.py describes. */
function pageFor(fileSystem, loop) {
  const commands = {
    ...downloadCommands,
    ...drawingCommands,
    ...imageCommands,
    ...soundCommands,
    ...voiceCommands,
    ...mirrorCommands,
    ...displayCommands,
    ...exchangeCommands(fileSystem),
  };
  const questions = { ...pictureQuestions(fileSystem), ...exchangeQuestions(fileSystem, loop) };
  for (const [name, work] of Object.entries(questions)) {
    commands[name] = (question, ...details) => loop.answerWith(question, work(...details));
  }
  return {
    run(text) {
      for (const [name, ...details] of JSON.parse(text)) {
        commands[name](...details);
      }
    },
    measure,
    sounds: (folder) => JSON.stringify(effectsIn(folder)),
  };
}

function surroundings() {
  return JSON.stringify({
    stage: stageSize(),
    address: location.origin + location.pathname,
    is_at_home: Boolean(FAMILY),
    languages: navigator.languages,
    is_touched: matchMedia("(pointer: coarse)").matches,
    can_fill_screen: Boolean(document.fullscreenEnabled),
  });
}

function reportEverything(fileSystem, loop, presence) {
  const used = () => presence.noteUse();
  for (const kind of ["pointerdown", "keydown", "focusin", "click"]) {
    window.addEventListener(kind, used, { capture: true });
  }
  for (const kind of ["pointerup", "touchend", "keydown", "click"]) {
    window.addEventListener(kind, allowSound);
    window.addEventListener(kind, allowVoice);
    window.addEventListener(kind, fillScreenIfOwed);
  }
  // Firefox asks the player about this, which only makes sense once they play.
  window.addEventListener("pointerup", () => navigator.storage?.persist?.().catch(console.warn), { once: true });
  reportInput(loop);
  reportElements(loop);
  reportGoingBack(loop);
  document.getElementById("give-up").onclick = () => loop.tell("CloseAsked", {}); // a page leads to the toy chest
  reportGamepads(loop, used);
  reportArrivals(fileSystem, loop, used);
  askToBeTurned((isCovered) => presence.setCovered(isCovered));
}

/** Safari forgets a site after a week away, unless it is on the home screen, where it begins with nothing. */
async function warnOfLoss(folder) {
  if (folder === null) {
    await showCard("noStorage", "playAnyway");
  } else if (navigator.standalone === false && window.top === window) {
    await showCard(folder.holdsProgress ? "moveToHomeScreen" : "homeScreen", "playHere");
  }
}

async function start() {
  const [python, database] = await Promise.all([load(), openDatabase()]);
  const loop = new Loop(() => folder?.save());
  const notSaved = () => loop.tell("Trouble", { message: words("notSaved") });
  const folder = database && new StoredFolder(database, python.FS, notSaved);
  const entry = python.pyimport("spielkiste.launcher.start_in_browser");
  const computer = FAMILY ? new Computer(entry.PageCourier, folder, loop) : null;
  watchFiles(python.FS, (path) => {
    folder?.noteChange();
    computer?.note(path);
  });
  const presence = new Presence(loop, folder, computer);
  await presence.begin(() => entry.start(pageFor(python.FS, loop), surroundings()));
  reportEverything(python.FS, loop, presence);
  if (computer) {
    fetchAll();
  } else {
    warnOfLoss(folder);
    if (folder) {
      // It fetches the rest of the site. A newer one waits until every tab of this one is closed.
      navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
    }
  }
  return python;
}

/** For tools that look inside. */
export const started = start().catch((error) => {
  const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  showFailure(isTooOld ? "tooOld" : "notLoaded", error);
});
