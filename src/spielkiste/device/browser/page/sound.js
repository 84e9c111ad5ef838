// Effects are decoded ahead, a game at a time. A tune is streamed, since a decoded minute takes over 20 MB.

import { blobOf, memberOf, namesIn } from "./downloads.js";

const FADE_SECONDS = 0.02;

const mixer = new AudioContext();
const effects = new Map(); // by folder and name
const prepared = new Set(); // folders
const lastPlayed = new Map(); // the loudness of each effect's last playing

const tune = new Audio();
const tuneLoudness = new GainNode(mixer); // iOS ignores an element's own volume
let wantedTune = null;
let loadedTune = null;
let tuneVolume = 1;
let mayPlay = false;

tune.loop = true;
mixer.createMediaElementSource(tune).connect(tuneLoudness).connect(mixer.destination);

export function effectsIn(folder) {
  return namesIn(`${folder}.zip`);
}

export async function prepareEffects(folder) {
  if (prepared.has(folder)) {
    return;
  }
  prepared.add(folder);
  for (const name of effectsIn(folder)) {
    const file = await memberOf(`${folder}.zip`, name);
    effects.set(`${folder}/${name}`, await mixer.decodeAudioData(await file.arrayBuffer()).catch(console.warn));
  }
}

/** Call within every tap and key press. Sound starts only there, and iOS stops it again for a call or a sleep. */
export function allowSound() {
  mayPlay = true;
  if (mixer.state !== "running") {
    mixer.resume().catch(console.warn);
  }
  followTune();
}

async function followTune() {
  if (!mayPlay || wantedTune === null || tuneVolume === 0) {
    tune.pause();
    return;
  }
  if (loadedTune !== wantedTune) {
    tune.pause();
    const path = wantedTune;
    const blob = await blobOf(path, "audio/mpeg");
    if (path === wantedTune && path !== loadedTune) {
      URL.revokeObjectURL(tune.src);
      tune.src = URL.createObjectURL(blob);
      loadedTune = path;
      followTune();
    }
  } else if (tune.paused) {
    tune.play().catch(() => {}); // if it is refused, the next tap tries again
  }
}

export const soundCommands = {
  playEffect(folder, name, volume) {
    const buffer = effects.get(`${folder}/${name}`);
    if (buffer && mixer.state === "running") {
      const source = new AudioBufferSourceNode(mixer, { buffer });
      const loudness = new GainNode(mixer, { gain: volume });
      source.connect(loudness).connect(mixer.destination);
      source.start();
      lastPlayed.set(`${folder}/${name}`, loudness);
    }
  },

  stopEffect(folder, name) {
    lastPlayed.get(`${folder}/${name}`)?.gain.setTargetAtTime(0, mixer.currentTime, FADE_SECONDS);
  },

  playTune(path) {
    wantedTune = path;
    followTune();
  },

  setTuneVolume(volume) {
    tuneVolume = volume;
    tuneLoudness.gain.value = volume;
    followTune();
  },
};
