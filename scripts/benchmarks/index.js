// Runs the named browser benchmarks, or all of them, on the site in dist/.
import { serve } from "../lib/server.js";
import { coach } from "./coach.js";
import { history } from "./history.js";
import { audit } from "./lighthouse.js";
import { lists } from "./lists.js";
import { input, load } from "./load.js";
import { markbook } from "./markbook.js";
import { memory } from "./memory.js";

const benchmarks = new Map(Object.entries({ load, input, history, lists, markbook, coach, memory, lighthouse: audit }));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !benchmarks.has(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: solver ${[...benchmarks.keys()].join(" ")}`);
  process.exit(2);
}

const site = await serve("dist", { base: "/hangman/" });
for (const [name, run] of benchmarks) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(name);
  await run(site);
}
await site.stop();
