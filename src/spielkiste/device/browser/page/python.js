// Starts Pyodide, and unpacks the app into its file system.

import { contents } from "./contents.js";
import { counted } from "./downloads.js";

export const PYTHON_FILES = ["pyodide.asm.wasm", "library.bin", "app.bin"];

/** A zip that is compressed as a whole is a third smaller than one whose files are compressed one by one. */
async function zipIn(path) {
  const response = await counted(path);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

export async function startPython(home) {
  const indexURL = new URL(contents.pyodide, document.baseURI).href;
  const runtime = counted("pyodide.asm.wasm", "application/wasm");
  const library = zipIn("library.bin").then((response) => response.blob());
  const app = zipIn("app.bin").then((response) => response.arrayBuffer());
  const [{ loadPyodide }] = await Promise.all([import(`${indexURL}pyodide.mjs`), runtime]);

  // Pyodide tells nobody how far its downloads are, so it is handed ours.
  const ours = { "pyodide.asm.wasm": runtime, "python_stdlib.zip": library.then((blob) => new Response(blob)) };
  const usualFetch = window.fetch;
  window.fetch = (address, options) => ours[String(address).replace(indexURL, "")] ?? usualFetch(address, options);
  const options = { indexURL, packageBaseUrl: indexURL, env: { SPIELKISTE_HOME: home } };
  const [python, archive] = await Promise.all([Promise.race([failureToCompile(), loadPyodide(options)]), app, library]);
  window.fetch = usualFetch;

  python.unpackArchive(archive, "zip", { extractDir: "/app" });
  python.runPython("import sys; sys.path.insert(0, '/app')");
  return python;
}

/** If the runtime is cut off or cannot be compiled, Pyodide only warns, and waits for ever. */
function failureToCompile() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (...details) => {
      WebAssembly.instantiateStreaming = instantiate;
      const started = instantiate(...details);
      started.catch(reject);
      return started;
    };
  });
}
