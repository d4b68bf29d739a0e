// Beside worker.js in a built site.
export { loadPyodide } from "pyodide";
