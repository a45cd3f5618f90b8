// Measuring the page at the sizes that the game is designed for.
import { expect } from "@playwright/test";

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];

/** What a 1280×800 window lays out at 200% zoom. */
export const ZOOMED = { width: 640, height: 400 };

export const nameOf = ({ width, height }) => `${width}×${height}`;

export async function resize(page, size) {
  await page.setViewportSize(size);
  await expect.poll(() => page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
}

/** Where each key and each part of the board is, as `[x, y, width, height]`. */
export function boardBoxes(page) {
  return page.locator(".board > *, .keyboard, [data-key]").evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return `${part.dataset.key ?? part.classList[0] ?? part.localName}: ${[x, y, width, height].map(Math.round)}`;
    }),
  );
}

/** How many pixels the page can scroll each way. */
export function scrollRoom(page) {
  return page.locator("html").evaluate((root) => ({
    across: root.scrollWidth - root.clientWidth,
    down: root.scrollHeight - root.clientHeight,
  }));
}

/** Text that is cut off, and parts of the board that spill out of their place. */
export function clippedParts(page) {
  return page.evaluate(() => {
    const describe = (it) => `${it.localName}.${it.className} “${it.textContent.slice(0, 30)}”`;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const isCut = (it) =>
      getComputedStyle(it).overflow === "hidden" &&
      (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3);
    const spills = (it, place) => {
      const [inner, outer] = [it, it.closest(place)].map((box) => box.getBoundingClientRect());
      const overhangs = [
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
      ];
      return Math.max(...overhangs) > 1;
    };
    const places = {
      ".word": ".cell",
      ".ending": "h2, p, .button",
      ".message": "span:not(.visually-hidden)",
      ".status": "p",
      ".board": "header > *, .desk button",
    };
    return [
      // The ending may shorten its quotation of the word, which the board shows whole.
      ...all("main :not(.visually-hidden, .ending q, svg, svg *)").filter(isCut),
      ...Object.entries(places).flatMap(([place, parts]) =>
        all(`${place} :is(${parts})`).filter((it) => spills(it, place)),
      ),
    ].map(describe);
  });
}
