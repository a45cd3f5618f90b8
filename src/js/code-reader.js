// The web worker that reads QR codes. It is sent a picture's pixels, and answers with the codes' text.
import init, { read } from "./code-worker.js";

addEventListener("message", async ({ data: { data, width }, ports: [port] }) => {
  try {
    await init();
    port?.postMessage(read(data, width));
  } catch {
    port?.postMessage(null);
  }
});
