// Credits the crates that are compiled into the site, from Cargo's own record of them.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

const HEADING = `Software in this game
=====================

With thanks to the authors of these Rust crates. Each line gives a crate, its licence, and where its
source and copyright notices are published.
`;

export async function softwareNotice() {
  const tree = "tree --offline --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none --no-dedupe";
  const { stdout } = await promisify(execFile)("cargo", [...tree.split(" "), "--format", "{p} | {l} | {r}"], {
    maxBuffer: 2 ** 26,
  });
  // The first line is the game itself.
  const crates = new Set(stdout.trim().split("\n").slice(1));
  return [HEADING, ...[...crates].sort(), ""].join("\n");
}
