// node in_pyodide.mjs PYODIDE STDLIB SCRIPT FOLDER: runs a Python script in Pyodide, with FOLDER at /build.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, stdLibURL, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed seed makes the same sources give the same bytes, so that phones need not fetch them again.
// A traceback needs no columns where there is no source, and they take much room.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/build", folder);
pyodide.registerJsModule("flet_js", {});
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
