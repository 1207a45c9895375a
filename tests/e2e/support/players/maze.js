// A walker of mazes.

/** Each way's step, its wall's bit, and that wall's bit in the next cell. */
export const WAYS = {
  right: { x: 1, y: 0, wall: 1, facing: 2 },
  left: { x: -1, y: 0, wall: 2, facing: 1 },
  up: { x: 0, y: -1, wall: 4, facing: 8 },
  down: { x: 0, y: 1, wall: 8, facing: 4 },
};
const CELL = 24;
const WINDOW = { full: [80, 12], upright: [0, 80] };

/** The shortest way from S to F, in a maze written as the magazine printed it. */
export function shortestWay(hex) {
  const rows = hex.trim().split("\n").map((row) => row.trim().split(" "));
  const walls = (x, y) => (rows[y][x][0] === "9" ? parseInt(rows[y][x][1], 16) : 0);
  const routes = new Map([["0,0", []]]);
  for (const [place, route] of routes) {
    const [x, y] = place.split(",").map(Number);
    for (const [way, step] of Object.entries(WAYS)) {
      const next = [x + step.x, y + step.y];
      const open = rows[next[1]]?.[next[0]] && !(walls(x, y) & step.wall) && !(walls(...next) & step.facing);
      if (open && !routes.has(`${next}`)) routes.set(`${next}`, [...route, way]);
    }
  }
  return routes.get(`${rows.length - 1},${rows.length - 1}`);
}

/** One push, or one press beside the walker, for each step. */
export async function walk(hands, route) {
  const [left, top] = hands.points ? WINDOW[(await hands.screen()).upright ? "upright" : "full"] : [];
  for (const way of route) {
    if (hands.points) {
      const { walker, window } = (await hands.arcade.snapshot()).detail;
      const along = (axis) => (walker[axis] - window[axis] + WAYS[way][axis] + 0.5) * CELL;
      await hands.tap([left + along("x"), top + along("y")]);
    } else {
      await hands.push(way, 3);
    }
  }
}
