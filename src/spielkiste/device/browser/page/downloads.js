// The site's files. `contents.js`, which the build writes, says where each one is and how large.

import { words } from "./cards.js";
import { contents } from "./contents.js";

const RETRY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 400; // a shorter wait is not worth a bar

const blobs = new Map(); // promises, by path
const received = new Map(); // bytes, by path
const interrupted = new Set();

/** A response that notes how much of it has arrived. It has this type, whatever the host calls it. */
export async function counted(path, type = "") {
  const response = await fetch(contents.files[path].address);
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  received.set(path, 0);
  const counter = new TransformStream({
    transform(piece, stream) {
      received.set(path, received.get(path) + piece.length);
      stream.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
}

/** From 0 to 1. */
export function shareReceived(paths) {
  let all = 0;
  let done = 0;
  for (const path of paths) {
    all += contents.files[path].size;
    done += received.get(path) ?? 0;
  }
  return done / all;
}

/** It never fails: without a connection, it waits for one. */
export function blobOf(path, type) {
  if (!blobs.has(path)) {
    blobs.set(path, fetchPatiently(path, type));
  }
  return blobs.get(path);
}

async function fetchPatiently(path, type) {
  while (true) {
    try {
      const blob = await (await counted(path, type)).blob();
      if (blob.size === contents.files[path].size) {
        interrupted.delete(path);
        return blob;
      }
    } catch (error) {
      console.warn(error);
    }
    interrupted.add(path);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/** So that every game goes on without a connection where there is no service worker. One at a time, to leave room. */
export async function fetchAll() {
  const paths = Object.keys(contents.files).filter((path) => path.startsWith("/app/"));
  const isTune = (path) => path.endsWith(".mp3");
  for (const path of paths.sort((one, other) => isTune(one) - isTune(other))) {
    await blobOf(path, isTune(path) ? "audio/mpeg" : "");
  }
}

export function namesIn(zip) {
  return Object.keys(contents.members[zip] ?? {});
}

/** The zips are not compressed, so a file in one is a slice of it. */
export async function memberOf(zip, name) {
  const [start, size, type] = contents.members[zip][name];
  return (await blobOf(zip)).slice(start, start + size, type);
}

const awaited = []; // a list of paths for each wait that is going on
let barTimer = 0;

export async function waitFor(paths) {
  awaited.push(paths);
  await Promise.all(paths.map((path) => blobOf(path)));
  awaited.splice(awaited.indexOf(paths), 1);
}

export const downloadCommands = {
  /** The bar is only for a wait that holds the app up. A picture that it can do without arrives quietly. */
  setHeldUp(isHeldUp) {
    clearInterval(barTimer);
    document.getElementById("fetching").hidden = true;
    if (isHeldUp) {
      barTimer = setInterval(showWait, PATIENCE_MILLISECONDS);
    }
  },
};

function showWait() {
  const paths = awaited.flat();
  if (paths.length === 0) {
    return;
  }
  const isCutOff = paths.some((path) => interrupted.has(path));
  document.getElementById("fetching-words").textContent = words(isCutOff ? "noConnection" : "fetching");
  Object.assign(document.getElementById("give-up"), { hidden: !isCutOff, textContent: words("toyChest") });
  document.getElementById("fetched").value = shareReceived(paths);
  document.getElementById("fetching").hidden = !document.getElementById("loading").hidden;
}
