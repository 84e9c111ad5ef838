// Compiles every Python file in a folder for Pyodide, with Pyodide: node compile.mjs PYODIDE FOLDER
// Each file is replaced by its bytecode, without docstrings and assertions.
// It keeps line numbers for tracebacks, but no columns: those only underline the source, which is not there.

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/source", folder);
python.runPython(`
import pathlib, py_compile

for file in sorted(pathlib.Path("/source").rglob("*.py")):
    name = str(file.relative_to("/source"))
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(file, f"{file}c", name, doraise=True, optimize=2, invalidation_mode=unchecked)
    file.unlink()
`);
