import { fileURLToPath } from "node:url";

/** How the tests and benchmarks start Chromium. `scripts/lib/tools.sh` sets CHROME_PATH. */
export function chromiumOptions() {
  return {
    executablePath: process.env.CHROME_PATH,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    env: { ...process.env, FONTCONFIG_FILE: fileURLToPath(new URL("fonts.conf", import.meta.url)) },
  };
}
