// The web worker that writes workbooks. It is sent a table as JSON, and answers with the file's bytes.
import init, { write } from "./sheet-worker.js";

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    await init();
    port?.postMessage(write(data));
  } catch {
    port?.postMessage(null);
  }
});
