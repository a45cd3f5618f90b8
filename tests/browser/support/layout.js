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

/** A small phone, for use with `doubleText`. */
export const PHONE = { width: 360, height: 640 };

/** The tests' default, DejaVu, is among the widest of fonts. Noto has the tallest lines. */
export const NOTO = {
  "--sans": '"Noto Sans", "Noto Sans Hebrew", "Noto Sans Arabic"',
  "--serif": '"Noto Serif", "Noto Sans Hebrew", "Noto Sans Arabic"',
};

export const nameOf = ({ width, height }) => `${width}×${height}`;

export async function resize(page, size) {
  // A window in full screen cannot be resized.
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.setViewportSize(size);
  await expect.poll(() => page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
}

/** Sets the browser's text size to 200%. */
export async function doubleText(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
}

/** Runs `measure` in the page in DejaVu and then in Noto, and gives both results. Nothing is painted between. */
export function inBothFonts(page, measure) {
  const compare = (measure, noto) => {
    const { style } = document.documentElement;
    const first = measure();
    for (const [name, families] of Object.entries(noto)) style.setProperty(name, families);
    const second = measure();
    for (const name of Object.keys(noto)) style.removeProperty(name);
    return [first, second];
  };
  return page.evaluate(`(${compare})(${measure}, ${JSON.stringify(NOTO)})`);
}

async function faultsInEitherFont(page, find) {
  const [dejaVu, noto] = await inBothFonts(page, find);
  return [...dejaVu, ...noto.map((fault) => `${fault} in Noto`)];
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

/** How many pixels the page can scroll each way, in the font that needs more. */
export async function scrollRoom(page) {
  const rooms = await inBothFonts(page, () => {
    const root = document.documentElement;
    return { across: root.scrollWidth - root.clientWidth, down: root.scrollHeight - root.clientHeight };
  });
  const most = (way) => Math.max(...rooms.map((room) => room[way]));
  return { across: most("across"), down: most("down") };
}

/** Text that is cut off, and parts of the board that spill out of their place. */
export function clippedParts(page) {
  return faultsInEitherFont(page, () => {
    const describe = (it) => `${it.localName}.${it.className} “${it.textContent.slice(0, 30)}”`;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const isCut = (it) => {
      const { overflow, overflowClipMargin } = getComputedStyle(it);
      const room = it.clientHeight + (parseFloat(overflowClipMargin) || 0);
      return (
        ["hidden", "clip"].includes(overflow) && (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > room + 3)
      );
    };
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
      ".postscript": "p",
      ".teams li": "span, b",
      ".message": "span:not(.visually-hidden)",
      ".status": "p",
      ".board": "header > *, .desk button",
    };
    return [
      // The ending may shorten its quotation of the word, which the board shows whole. A field scrolls.
      ...all("main :not(.visually-hidden, .ending q, input, svg, svg *)").filter(isCut),
      ...Object.entries(places).flatMap(([place, parts]) =>
        all(`${place} :is(${parts})`).filter((it) => spills(it, place)),
      ),
    ].map(describe);
  });
}

/** Text that runs out of its box, or has so little room that it is set a few letters to a line. */
export function crampedParts(page) {
  return faultsInEitherFont(page, () => {
    const describe = (it) => `${it.localName}.${it.className} “${it.textContent.slice(0, 30)}”`;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const isSqueezed = (node) => {
      if (node.nodeType !== Node.TEXT_NODE) return false;
      const range = new Range();
      range.selectNode(node);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
      return lines > 2 && node.data.trim().length / lines < 4;
    };
    const boxes = "dialog, .card, .button, .way, .tile, .badge, .figures div, .shelves label, summary, th, td";
    return [
      ...all(".app :not(.visually-hidden, svg *)").filter((it) => [...it.childNodes].some(isSqueezed)),
      ...all(boxes).filter((it) => it.scrollWidth > it.clientWidth + 1),
    ].map(describe);
  });
}

/** Checks a screen that may scroll down, but must not scroll sideways, or cut or squeeze its text. */
export async function expectReadable(page, where) {
  const { across } = await scrollRoom(page);
  expect
    .soft({ across, clipped: await clippedParts(page), cramped: await crampedParts(page) }, where)
    .toEqual({ across: 0, clipped: [], cramped: [] });
}
