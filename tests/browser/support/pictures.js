// Pictures of QR codes, as a camera would take them.
import { writeFile } from "node:fs/promises";
import { PNG } from "pngjs";

/**
 * A photo of tablets on a desk. Each of `codes` is an SVG's markup, and `turns` says how it lies.
 * `page` is any that has no Content-Security-Policy.
 */
export async function photoOf(page, codes, { width, height, turns, type = "jpeg" }) {
  const tablet = (code, place) => `<div style="transform: perspective(1400px) ${turns[place]}">${code}</div>`;
  await page.setViewportSize({ width, height });
  await page.setContent(`<style>
    body { display: flex; flex-wrap: wrap; gap: 9vmin; place-content: center; height: 100vh; margin: 0; background: linear-gradient(#97795a, #4d3b29); filter: blur(0.6px) }
    div { width: ${codes.length > 1 ? 34 : 62}vmin; padding: 1vmin; background: #ddd; border: 1vmin solid #111 }
    svg { display: block; fill: #222 }
  </style>${codes.map(tablet).join("")}`);
  return page.screenshot({ type });
}

/** Writes a film for Chromium's fake camera, which shows each PNG for a second, round and round. */
export function writeFilm(path, pngs) {
  const frames = pngs.map((png) => PNG.sync.read(png));
  const { width, height } = frames[0];
  const colourless = Buffer.alloc((width * height) / 2, 128);
  const parts = frames.flatMap(({ data }) => [
    Buffer.from("FRAME\n"),
    data.filter((_, at) => at % 4 === 1),
    colourless,
  ]);
  return writeFile(
    path,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F1:1 Ip A1:1 C420jpeg\n`), ...parts]),
  );
}
