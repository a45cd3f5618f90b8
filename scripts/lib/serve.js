// Serves a folder until interrupted, on PORT, or else 8080, or else any free port.
import { serve } from "./server.js";

const USUAL_PORT = 8080;
const root = process.argv[2] ?? "dist";

/** @param {number} port */
const serveOn = (port) => serve(root, { port, maxAge: 0 });

const site = await (process.env.PORT ? serveOn(Number(process.env.PORT)) : serveOn(USUAL_PORT).catch(() => serveOn(0)));
console.log(`Hangman is at ${site.url}`);
console.log("Press Ctrl+C to stop.");
