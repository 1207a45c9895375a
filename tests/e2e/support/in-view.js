// What is out of view or covered, at each size of window that every screen must suit.

import { expect } from "./arcade.js";

const SIZES = [[320, 568], [390, 720], [750, 342], [1280, 800]];
/** How much of the play area's width, and of its height, a finished board keeps. */
const LEAST_BOARD = 0.3;

/** Runs in the page: those of the menu's `buttons` that are not wholly to be seen. A player has scrolled nothing. */
function hiddenButtons({ shadowRoot: root }, buttons) {
  root.querySelector(".scroller").scrollTop = 0;
  const isWhole = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const [across, down] = [[left, right], [top, bottom]].map(([from, to]) => [from + 1, (from + to) / 2, to - 1]);
    // A skin may round a button's corners, so these are the middles of its sides.
    const points = [...across.map((x) => [x, down[1]]), ...down.map((y) => [across[1], y])];
    return button.scrollWidth <= button.clientWidth + 1 && points.every((point) => button.contains(root.elementFromPoint(...point)));
  };
  const found = [...root.querySelectorAll(`.items > :is(${buttons})`)];
  return found.length ? found.filter((it) => !isWhole(it)).map((it) => `${it.textContent.trim()} is not in view`) : [`There is no ${buttons}`];
}

/** Runs in the page: whatever lies over the board or cuts it off, and whether it has less than its `share`. */
function faultsOfBoard({ shadowRoot: root }, share) {
  // A message fades by the real clock.
  root.querySelector(".message").getAnimations().forEach((fade) => fade.cancel());
  const canvas = root.querySelector(".picture canvas");
  const [board, room] = [canvas, root.querySelector(".play-area")].map((it) => it.getBoundingClientRect());
  const common = (box) => [["left", "right"], ["top", "bottom"]].map(([from, to]) => Math.min(box[to], board[to]) - Math.max(box[from], board[from]));
  const holdsBoard = (box) => common(box)[0] > board.width - 1 && common(box)[1] > board.height - 1;
  const isDrawn = (part) => part.checkVisibility({ visibilityProperty: true }) && getComputedStyle(part).clipPath === "none";
  const parts = [...root.querySelectorAll(":is(.cabinet, .play-area, .bar, .actions) > *")].filter((it) => isDrawn(it) && !it.contains(canvas));
  const faults = parts.filter((it) => Math.min(...common(it.getBoundingClientRect())) > 0.5).map((it) => `.${it.className} covers the board`);
  if (![room, new DOMRect(0, 0, innerWidth, innerHeight)].every(holdsBoard)) faults.push("The board is cut off");
  if (board.width < share * room.width || board.height < share * room.height) faults.push(`The board is ${board.width}×${board.height} of ${room.width}×${room.height}`);
  return faults;
}

/** Runs in the page: the tools, such as Menu, that a message lies over. */
function coveredTools({ shadowRoot: root }) {
  const message = root.querySelector(".message").getBoundingClientRect();
  const isCovered = ({ left, right, top, bottom }) => left < message.right && message.left < right && top < message.bottom && message.top < bottom;
  return [...root.querySelectorAll(".tools svg")].filter((it) => isCovered(it.getBoundingClientRect())).map((it) => `${it.parentNode.ariaLabel} is covered`);
}

/** Runs in the page: the hall of fame's line, if some of its words are cut off. */
function cutNews({ shadowRoot: root }) {
  const news = root.querySelector(".news");
  return news.scrollHeight > news.clientHeight + 1 ? [news.textContent] : [];
}

/** Each of `checks` is a function to run in the page, and its argument. */
async function atEverySize(arcade, screen, ...checks) {
  for (const [width, height] of SIZES) {
    await arcade.page.setViewportSize({ width, height });
    await arcade.laidOut();
    await arcade.advance(2);
    for (const check of checks) expect.soft(await arcade.evaluate(...check), `${screen} at ${width}×${height}`).toEqual([]);
  }
}

/** `button` is the main action of a menu that has no primary one. */
export const expectMainAction = (arcade, screen, button = ".primary") => atEverySize(arcade, screen, [hiddenButtons, button]);

export const expectWholeEnding = (arcade, screen) => atEverySize(arcade, screen, [hiddenButtons, ".button"], [faultsOfBoard, LEAST_BOARD]);

export const expectWholeNews = (arcade, screen) => atEverySize(arcade, screen, [hiddenButtons, ".button, .note, .news"], [cutNews]);

export async function expectClearBoard(arcade, screen) {
  await atEverySize(arcade, screen, [faultsOfBoard, LEAST_BOARD], [coveredTools]);
  expect((await arcade.snapshot()).phase, screen).toBe("playing");
}
