// What comes into the page and goes out of it: files, the clipboard, and a link's code.

import { words } from "./cards.js";
import { isTextField } from "./input.js";

const INBOX = "/tmp/inbox";
const LARGEST_FILE = 500_000_000; // all of it has to fit into memory
const KNOWN_TO_IOS = [".txt", ".zip", ".json"]; // asked for any other ending, its picker offers no file at all
const DOWNLOAD_MILLISECONDS = 60_000;

let deliveries = 0;
let justPasted = null;

/** Files that come together share a folder, so that a map finds its tileset. Returns their paths. */
async function deliver(files, fileSystem, loop) {
  if (files.some((file) => file.size > LARGEST_FILE)) {
    loop.tell("Trouble", { message: words("tooLarge") });
    return [];
  }
  deliveries += 1;
  const folder = `${INBOX}/${deliveries}`;
  fileSystem.mkdirTree(folder);
  try {
    for (const file of files) {
      fileSystem.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
    }
  } catch {
    loop.tell("Trouble", { message: words("unreadable") });
    return [];
  }
  return files.map((file) => `${folder}/${file.name}`);
}

export function exchangeQuestions(fileSystem, loop) {
  return {
    async pick(suffixes) {
      const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
      if (suffixes.every((suffix) => KNOWN_TO_IOS.includes(suffix))) {
        picker.accept = suffixes.join(",");
      }
      document.body.append(picker);
      await new Promise((resolve) => {
        picker.onchange = resolve;
        picker.oncancel = resolve;
        picker.click();
      });
      picker.remove();
      return deliver([...picker.files], fileSystem, loop);
    },

    /** Where the clipboard is denied, as over plain HTTP, the player can copy and paste by hand. */
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        return prompt(words("copyThis"), text) !== null;
      }
    },

    async paste() {
      try {
        return justPasted ?? (await navigator.clipboard.readText());
      } catch {
        return prompt(words("pasteHere"));
      }
    },
  };
}

export function exchangeCommands(fileSystem) {
  return {
    download(path) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([fileSystem.readFile(path)], { type: "application/octet-stream" }));
      link.download = path.slice(path.lastIndexOf("/") + 1);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
    },
  };
}

/** `used` is called when the player brings something. */
export function reportArrivals(fileSystem, loop, used) {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    used();
    const paths = await deliver([...event.dataTransfer.files], fileSystem, loop);
    if (paths.length > 0) {
      loop.tell("FilesDropped", { paths });
    }
  });

  // This event brings the text without asking for leave. The app hears it as the keys that it knows.
  window.addEventListener("paste", (event) => {
    if (!isTextField(event.target)) {
      justPasted = event.clipboardData.getData("text");
      loop.tell("Key", { code: "KeyV", key: "v", shift: false, control: false, command: true });
      justPasted = null;
    }
  });

  const openLink = () => {
    if (location.hash.length > 1) {
      used();
      const code = location.hash.slice(1);
      history.replaceState(null, "", location.pathname + location.search); // or each reload would open it again
      loop.tell("LinkOpened", { code });
    }
  };
  window.addEventListener("hashchange", openLink);
  openLink();
}
