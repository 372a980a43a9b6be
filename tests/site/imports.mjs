// node imports.mjs FOLDER: imports each of Tercet's modules in Pyodide, from a site's unpacked
// files, and prints as JSON those that fail, with the module that each one lacks.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.mountNodeFS("/site", folder);
python.runPython(`
  import importlib, json, sys, zipfile
  sys.path[:0] = "/site/tercet.zip", "/site/libraries.zip"
  files = (it for it in zipfile.ZipFile(sys.path[0]).namelist() if it.endswith(".pyc"))
  own = [it[:-4].removesuffix("/__init__").replace("/", ".") for it in files]
  lacking = {}
  for name in [*own, "textual.command", "rich.traceback", "pygments.lexers.python"]:
      try:
          importlib.import_module(name)
      except ImportError as error:
          lacking[name] = error.name
  print(json.dumps(lacking))
`);
