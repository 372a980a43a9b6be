// node compile.mjs PYODIDE FOLDER: runs FOLDER/bytecode.py in Pyodide, with FOLDER at /work.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: runtime });
python.mountNodeFS("/work", folder);
python.runPython("import runpy; runpy.run_path('/work/bytecode.py', run_name='__main__')");
