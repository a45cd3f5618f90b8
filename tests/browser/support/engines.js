// Firefox and WebKit as the system installs them, which Playwright cannot drive. Each engine's
// `launch` gives the same few actions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** It is in a folder such as `/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1`. */
function findMiniBrowser() {
  const within = (folder, pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  return ["/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/local/lib", "/usr/local/libexec"]
    .filter(existsSync)
    .flatMap((folder) => [folder, ...within(folder, /-linux-gnu\w*$/)])
    .flatMap((folder) => within(folder, /^webkit2?gtk-/))
    .map((folder) => join(folder, "MiniBrowser"))
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function launchFirefox({ Firefox: executablePath }) {
  const extraPrefsFirefox = { "network.dns.disabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 60_000 });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code, ...values) => page.evaluate(code, ...values),
    click: (selector) => page.click(selector),
    type: (letters) => page.keyboard.type(letters),
    close: () => browser.close(),
  };
}

async function launchWebKit({ "xvfb-run": xvfbRun, WebKitWebDriver: driver, MiniBrowser: binary }) {
  const port = await freePort();
  // In a process group of its own, so that the display, driver and browser can be ended together.
  const group = spawn(xvfbRun, ["--auto-servernum", driver, `--port=${port}`], { detached: true, stdio: "ignore" });
  const endGroup = () => group.exitCode === null && process.kill(-group.pid);
  const send = async (method, path, body) => {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };

  let session;
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    endGroup();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  return {
    go: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (code, ...args) => post("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    async click(selector) {
      const [id] = Object.values(await post("/element", { using: "css selector", value: selector }));
      await post(`/element/${id}/click`);
    },
    type(letters) {
      const actions = [...letters].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("DELETE", session).finally(endGroup),
  };
}

/** `programs` holds the path of each program that `launch` needs, or `undefined` if it is missing. */
export const ENGINES = [
  { name: "Firefox", programs: { Firefox: onPath("firefox-esr") ?? onPath("firefox") }, launch: launchFirefox },
  {
    name: "WebKit",
    programs: {
      "xvfb-run": onPath("xvfb-run"),
      WebKitWebDriver: onPath("WebKitWebDriver"),
      MiniBrowser: findMiniBrowser(),
    },
    launch: launchWebKit,
  },
];
