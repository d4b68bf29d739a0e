// Run by Node while a site is built. Replaces each Python file in a folder with its bytecode, less docstrings.
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/libraries", process.argv[2]);
pyodide.runPython(`
import py_compile
from pathlib import Path

for path in list(Path("/libraries").rglob("*.py")):
    how = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, path.with_suffix(".pyc"), doraise=True, optimize=2, invalidation_mode=how)
    path.unlink()
`);
