// Keeps a copy of the whole site, so that it works offline. The build puts `WORKBOX` and `FILES` above this.
// biome-ignore-all lint/correctness/noUndeclaredVariables: see above

self.workbox = {};
importScripts(...WORKBOX);

// There is no skipWaiting, so a game in play never gets a file of a newer version.
workbox.core.clientsClaim();
workbox.precaching.precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
