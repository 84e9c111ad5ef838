// Keeps Python's data folder in IndexedDB, a record for each file.
// All that one event or frame has changed goes into one transaction, so a killed tab leaves no half of anything.

import { FAMILY } from "./computer.js";

export const HOME = "/data";

const MARK = "last change"; // the key of a random number that every transaction replaces
const IS_PASSING = /\.part$|\/\.exchange/; // drafts
const UNSAVED = "unsaved";

function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Null where the browser denies storage. */
export async function openDatabase() {
  try {
    const request = indexedDB.open(`spielkiste${FAMILY}`, 1); // two families' computers may have one address
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("marks");
    };
    return await settled(request);
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** Calls `changed` with the path, within the data folder, of each file that Python writes, moves or deletes. */
export function watchFiles(fileSystem, changed) {
  fileSystem.mkdirTree(HOME);
  const note = (path) => {
    if (path.startsWith(`${HOME}/`) && !IS_PASSING.test(path)) {
      changed(path.slice(HOME.length + 1));
    }
  };
  Object.assign(fileSystem.trackingDelegate, {
    onWriteToFile: note,
    onDeletePath: note,
    onMovePath: (from, to) => [from, to].forEach(note),
  });
}

export class StoredFolder {
  #database;
  #files; // Python's file system
  #failed;
  #stored = new Map(); // by path, the state of each file as the database has it
  #mark;
  #hasChanges = false;
  #lastSave = Promise.resolve();

  /** `failed` is called when changes could not be stored. They are tried again with the next ones. */
  constructor(database, fileSystem, failed) {
    this.#database = database;
    this.#files = fileSystem;
    this.#failed = failed;
  }

  noteChange() {
    this.#hasChanges = true;
  }

  get holdsProgress() {
    return [...this.#stored.keys()].some((path) => !path.endsWith("/settings.json"));
  }

  /** Fetches what another tab, or an earlier visit, has stored. */
  async catchUp() {
    const transaction = await this.#begin("readonly");
    const mark = await settled(transaction.objectStore("marks").get(MARK));
    if (mark === this.#mark) {
      return;
    }
    const records = await settled(transaction.objectStore("files").getAll());
    for (const [path, state] of this.#stored) {
      if (state !== UNSAVED) {
        this.#remove(path);
      }
    }
    for (const { path, bytes, changed } of records.filter((record) => !this.#stored.has(record.path))) {
      this.#files.mkdirTree(folderOf(path));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, changed, changed);
      this.#stored.set(path, stateOf(this.#files.lstat(path)));
    }
    this.#mark = mark;
  }

  #remove(path) {
    this.#files.unlink(path);
    this.#stored.delete(path);
    let folder = folderOf(path);
    while (folder !== HOME && this.#namesIn(folder).length === 0) {
      this.#files.rmdir(folder);
      folder = folderOf(folder);
    }
  }

  /** Call after every call into Python. The promise is kept once all changes so far are stored, or have failed. */
  save() {
    if (this.#hasChanges) {
      this.#hasChanges = false;
      const changes = this.#takeChanges();
      if (changes.size > 0) {
        this.#lastSave = this.#write(changes).catch((error) => this.#noteFailure(changes, error));
      }
    }
    return this.#lastSave;
  }

  /** By path, the new record, or null for a file that is gone. */
  #takeChanges() {
    const found = new Map(this.#filesIn(HOME));
    const changes = new Map();
    for (const path of this.#stored.keys()) {
      if (!found.has(path)) {
        changes.set(path, null);
        this.#stored.delete(path);
      }
    }
    for (const [path, status] of found) {
      if (this.#stored.get(path) !== stateOf(status)) {
        changes.set(path, { path, bytes: this.#files.readFile(path), changed: status.mtime.getTime() });
        this.#stored.set(path, stateOf(status));
      }
    }
    return changes;
  }

  async #write(changes) {
    const transaction = await this.#begin("readwrite");
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const files = transaction.objectStore("files");
    for (const [path, record] of changes) {
      if (record) {
        files.put(record);
      } else {
        files.delete(path);
      }
    }
    const mark = Math.random();
    transaction.objectStore("marks").put(mark, MARK);
    transaction.commit();
    await done;
    this.#mark = mark;
  }

  #noteFailure(changes, error) {
    console.warn(error);
    for (const path of changes.keys()) {
      this.#stored.set(path, UNSAVED);
    }
    this.#failed();
  }

  /** Safari closes the database of a tab that has slept for long. */
  async #begin(mode) {
    try {
      return this.#database.transaction(["files", "marks"], mode);
    } catch {
      this.#database = await openDatabase();
      return this.#database.transaction(["files", "marks"], mode);
    }
  }

  #namesIn(folder) {
    return this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  *#filesIn(folder) {
    for (const name of this.#namesIn(folder)) {
      const path = `${folder}/${name}`;
      const status = this.#files.lstat(path);
      if (IS_PASSING.test(path)) {
        continue;
      }
      if (this.#files.isDir(status.mode)) {
        yield* this.#filesIn(path);
      } else {
        yield [path, status];
      }
    }
  }
}

function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

function stateOf(status) {
  return `${status.ino} ${status.size} ${status.mtime.getTime()}`;
}
