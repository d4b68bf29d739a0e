// Beside compile.mjs while a site is built.
export { loadPyodide } from "pyodide";
