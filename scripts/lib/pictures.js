// Draws the icons and the link preview from `icon.svg`, in the site's colour and with its name.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { token } from "./accent.js";
import { escapeMarkup } from "./markup.js";

export const PREVIEW = { path: "icons/preview.png", width: 1200, height: 630 };

/** @param {string} file */
const fromPackage = (file) => readFile(new URL(`../../node_modules/${file}`, import.meta.url));

/**
 * @param {string} icon
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const placed = (icon, x, y, size) =>
  `<image x="${x}" y="${y}" width="${size}" height="${size}"
    href="data:image/svg+xml;base64,${Buffer.from(icon).toString("base64")}"/>`;

/**
 * @param {number} width
 * @param {number} height
 * @param {string} background
 * @param {string} content
 */
const canvas = (width, height, background, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <rect width="${width}" height="${height}" fill="${background}"/>${content}
  </svg>`;

/**
 * @param {string} icon
 * @param {string} name
 * @param {string} accent
 */
function preview(icon, name, accent) {
  // The fonts have no emoji.
  const text = name.replace(/\p{Emoji_Presentation}|\u{fe0f}|\u{200d}/gu, "").trim();
  const size = Math.min(120, 1400 / [...text].length);
  const content = `${placed(icon, 460, 80, 280)}
    <text x="600" y="${450 + size / 3}" font-size="${size}" font-family="DejaVu Serif" font-weight="bold"
      text-anchor="middle" fill="${token("ink")[0]}">${escapeMarkup(text)}</text>
    <path d="M315 550h580" stroke="${accent}" stroke-width="10" stroke-linecap="round" stroke-dasharray="60 25"/>`;
  return canvas(PREVIEW.width, PREVIEW.height, token("paper")[0] ?? "", content);
}

/**
 * @param {string} dist
 * @param {import("./site.js").Settings} settings
 */
export async function drawPictures(dist, settings) {
  const [usual = ""] = token("accent");
  const accent = settings.accent ?? usual;
  const icon = (await readFile(join(dist, "icons/icon.svg"), "utf8")).replaceAll(usual, accent);
  await writeFile(join(dist, "icons/icon.svg"), icon);

  await initWasm(fromPackage("@resvg/resvg-wasm/index_bg.wasm"));
  // The second has the alphabets that the first lacks.
  const fonts = ["Serif", "Sans"].map((face) => fromPackage(`dejavu-fonts-ttf/ttf/DejaVu${face}-Bold.ttf`));
  const font = { fontBuffers: await Promise.all(fonts) };
  /** @type {[string, number, string][]} */
  const pictures = [
    ["icons/icon-192.png", 192, icon],
    ["icons/icon-512.png", 512, icon],
    // The system cuts these two to a shape of its own.
    ["icons/apple-touch-icon.png", 180, canvas(100, 100, accent, placed(icon, 0, 0, 100))],
    ["icons/maskable-512.png", 512, canvas(100, 100, accent, placed(icon, 12, 12, 76))],
    [PREVIEW.path, PREVIEW.width, preview(icon, settings.name, accent)],
  ];
  for (const [path, value, svg] of pictures) {
    await writeFile(join(dist, path), new Resvg(svg, { font, fitTo: { mode: "width", value } }).render().asPng());
  }
}
