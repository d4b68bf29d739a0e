// The page is given python-on-server.js or python-in-worker.js under this name.
export const ask: import("./questions").Ask;
