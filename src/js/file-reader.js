// The web worker that reads workbooks, documents, Markdown, JSON and KVTML. It is sent a format and
// a file's bytes, and answers with JSON. If a library gives up on the file, the answer is empty.
import init, { read } from "./file-worker.js";

addEventListener("message", async ({ data: [format, bytes], ports: [port] }) => {
  try {
    await init();
  } catch {
    return port?.postMessage(null);
  }
  try {
    port?.postMessage(read(format, bytes) ?? "");
  } catch {
    port?.postMessage("");
  }
});
