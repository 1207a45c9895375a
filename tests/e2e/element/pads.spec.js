import { detailOf, expect, fallingOf, nth, phaseOf, scrollPage, tag, test } from "../support/host.js";
import { GAMEPAD, Pad, STICK, pushTogether } from "../support/pads.js";

async function seat(page, index, model) {
  const pad = await Pad.plug(page, index, model);
  await pad.push("fire");
  return pad;
}

/** Sets a device's raw state for a moment, and lets go. */
async function flick(arcade, pad, state) {
  await pad.set(state);
  await arcade.advance(2);
  await pad.hold();
  await arcade.advance(2);
}

/** How far each Scramble player's cursor moves during `work`. */
async function moves(arcade, work) {
  const cursors = async () => (await detailOf(arcade)).players.map((player) => player.cursor);
  const before = await cursors();
  await work();
  const turn = (distance) => ((distance + 7) % 5) - 2;
  const names = { "0,0": "still", "1,0": "right", "-1,0": "left", "0,1": "down", "0,-1": "up" };
  return (await cursors()).map(({ x, y }, seat) => {
    const step = [turn(x - before[seat].x), turn(y - before[seat].y)].join();
    return names[step] ?? step;
  });
}

const pushes = (arcade, pad, control) => moves(arcade, () => pad.push(control));

/** Answers the wizard with the raw states for up, down, left, right and fire. */
async function setUp(arcade, pad, button, states) {
  await arcade.press("Menu", "Controls", button);
  await expect(arcade.heading).toHaveText("Let go of everything");
  await arcade.advance(60);
  for (const [index, prompt] of ["Push up", "Push down", "Push left", "Push right", "Press fire"].entries()) {
    await expect(arcade.heading).toHaveText(prompt);
    await flick(arcade, pad, states[index]);
  }
  await expect(arcade.message).toContainText("set up");
  await arcade.call("resume");
  await arcade.advance(2);
}

/** The five states of a stick on two of `count` axes. */
function onAxes(count, across, down, fire) {
  const pushed = (axis, value) => ({ axes: Array(count).fill(0).with(axis, value) });
  return [pushed(down, -1), pushed(down, 1), pushed(across, -1), pushed(across, 1), { down: [fire] }];
}

const VERSUS = { mode: "versus" };

test("empty slots are passed over, and losing a seated pad pauses", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const [idle, pad] = [await Pad.plug(page, 1), await seat(page, 3)];
  await pad.push("right");
  expect((await fallingOf(arcade)).x).toBe(3);
  await idle.unplug();
  expect(await phaseOf(arcade)).toBe("playing");
  await pad.unplug();
  expect(await phaseOf(arcade)).toBe("paused");
  await expect(arcade.message).toContainText("Player 1’s stick is unplugged");
});

const REFUSALS = {
  denied: () => {
    navigator.getGamepads = () => {
      throw new DOMException("Disallowed by permissions policy.", "SecurityError");
    };
  },
  missing: () => void (navigator.getGamepads = undefined),
};

for (const [refusal, refuse] of Object.entries(REFUSALS)) {
  test(`a ${refusal} Gamepad API means no pads, said in the controls dialog`, async ({ playing, page }) => {
    await page.addInitScript(refuse);
    const arcade = await playing("columns");
    await arcade.keys("ArrowRight");
    expect((await fallingOf(arcade)).x).toBe(3);
    await expect(arcade.message).toBeEmpty();
    await arcade.press("Menu", "Controls");
    await expect(arcade.menu.getByText("does not allow joysticks")).toHaveCount(1);
  });
}

test("two identical pads move one player each, and can swap", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  const [one, two] = [await seat(page, 0), await seat(page, 1)];
  expect(await pushes(arcade, one, "right")).toEqual(["right", "still"]);
  expect(await pushes(arcade, two, "left")).toEqual(["still", "left"]);
  expect(await moves(arcade, () => pushTogether([[one, "left"], [two, "right"]]))).toEqual(["left", "right"]);
  await arcade.press("Menu", "Controls", "Swap players");
  await arcade.call("resume");
  expect(await pushes(arcade, one, "left")).toEqual(["still", "left"]);
  expect(await pushes(arcade, two, "right")).toEqual(["right", "still"]);
});

test("a headset with a stuck button does not take player one", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  await new Pad(page, 0, { id: "Headset", mapping: "", axes: [], buttons: 3 }).hold(0);
  await arcade.advance(120);
  expect(await phaseOf(arcade)).toBe("playing");
  expect(await pushes(arcade, await seat(page, 1), "right")).toEqual(["right", "still"]);
});

test("a replacement pad fills the empty seat, with no connect event", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  const [one, two] = [await seat(page, 0), await seat(page, 1)];
  await one.unplug();
  const spare = new Pad(page, 2, GAMEPAD);
  await spare.hold();
  await arcade.advance(2);
  await spare.push("fire");
  await arcade.call("resume");
  expect(await pushes(arcade, spare, "right")).toEqual(["right", "still"]);
  expect(await pushes(arcade, two, "left")).toEqual(["still", "left"]);
});

test("standard button numbers hold only for the standard mapping", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const [standard, cheap] = [await seat(page, 0, GAMEPAD), await seat(page, 1, { ...STICK, buttons: 16 })];
  await standard.push(15);
  const before = await fallingOf(arcade);
  expect(before.x).toBe(3);
  await cheap.push(15);
  await cheap.push(9);
  const [top, middle, bottom] = before.colours;
  expect(await fallingOf(arcade)).toMatchObject({ x: 3, colours: expect.stringMatching(`${middle}${bottom}${top}|${bottom}${top}${middle}`) });
  expect((await fallingOf(arcade)).colours).not.toBe(before.colours);
  await standard.push(9);
  expect(await phaseOf(arcade)).toBe("paused");
});

for (const [across, down] of [[3, 4], [0, 4], [6, 7]]) {
  test(`the wizard learns a stick on axes ${across} and ${down}, and remembers it`, async ({ playing, page }) => {
    const arcade = await playing("scramble", VERSUS);
    const model = { ...STICK, axes: Array(8).fill(0), buttons: 4 };
    const states = onAxes(8, across, down, 2);
    const pad = await Pad.plug(page, 0, model);
    await setUp(arcade, pad, "Set up a stick", states);
    const moved = (state) => moves(arcade, () => flick(arcade, pad, state));
    expect(await moved(states[3])).toEqual(["right", "still"]);

    await arcade.reload();
    await arcade.call("start", VERSUS);
    await Pad.plug(page, 0, model);
    await flick(arcade, pad, states[4]);
    expect(await moved(states[1])).toEqual(["down", "still"]);
  });
}

test("a hat packed in one axis steers", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  const pad = await seat(page, 0, { ...STICK, axes: [0, 0, 9 / 7] });
  const hat = (value) => moves(arcade, () => flick(arcade, pad, { axes: [0, 0, value] }));
  for (const [direction, eighth] of [["right", 2], ["down", 4], ["left", 6], ["up", 0]]) {
    expect(await hat(-1 + (eighth * 2) / 7)).toEqual([direction, "still"]);
  }
  expect(await hat(0)).toEqual(["still", "still"]);
});

test("axes that rest at −1 are ignored, and the dead zone has hysteresis", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const pad = await seat(page, 0, { ...STICK, axes: [0, 0, -1, -1] });
  const lean = async (...values) => {
    for (const value of values) {
      await pad.set({ axes: [value, 0, -1, -1] });
      await arcade.advance(1);
    }
    return (await fallingOf(arcade)).x;
  };
  expect(await lean(0.3, -0.3, 0.45, 0)).toBe(2);
  expect(await lean(0.55, 0.45, 0.55, 0.45, 0.55)).toBe(3);
  expect(await lean(0.2, 0.55)).toBe(4);
});

test("a two-port adaptor seats two players", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  const adaptor = await Pad.plug(page, 0, { ...STICK, axes: [0, 0, 0, 0], buttons: 2 });
  await setUp(arcade, adaptor, "Set up a stick", onAxes(4, 0, 1, 0));
  await setUp(arcade, adaptor, "Set up an adaptor’s second port", onAxes(4, 2, 3, 1));
  expect(await moves(arcade, () => flick(arcade, adaptor, { axes: [1, 0, -1, 0] }))).toEqual(["right", "left"]);
  await adaptor.push(1);
  expect((await detailOf(arcade)).players.map((player) => player.marked.length)).toEqual([0, 1]);
});

test("a pad plays against the keyboard", async ({ playing, page }) => {
  const arcade = await playing("scramble", VERSUS);
  const pad = await seat(page, 0);
  await pad.hold("right");
  expect(await moves(arcade, () => arcade.keys("ArrowLeft"))).toEqual(["right", "left"]);
});

test("holding fire for a second opens the pause menu, and chooses nothing in it", async ({ playing, page }) => {
  const arcade = await playing("columns");
  const pad = await seat(page, 0);
  await pad.push("fire", 55);
  expect(await phaseOf(arcade)).toBe("playing");
  await pad.push("fire", 180);
  await expect(arcade.heading).toHaveText("Paused");
  await pad.push("fire");
  expect(await phaseOf(arcade)).toBe("playing");
});

test("only the element last focused reads the pads", async ({ embed, page }) => {
  const small = tag(`game="columns" style="width:400px;float:left"`);
  const [first, second] = [await embed(small + small), await nth(page, 1).loaded()];
  const places = async () => [(await fallingOf(first)).x, (await fallingOf(second)).x];
  await second.call("start");
  await first.call("start", { focus: false });
  const pad = await seat(page, 0);
  await pad.push("right");
  expect(await places()).toEqual([2, 3]);
  await first.call("focus");
  await second.call("resume");
  await first.advance(40);
  await pad.push("fire");
  await pad.push("left");
  expect(await places()).toEqual([1, 3]);
});

test("a game played by stick pauses when another element takes the pads", async ({ embed, page }) => {
  const small = tag(`game="columns" style="width:400px;float:left"`);
  const [first, second] = [await embed(small + small), await nth(page, 1).loaded()];
  // It keeps the pads, but has no focus to lose.
  await first.call("focus");
  await page.mouse.click(1000, 600);
  await first.call("start", { focus: false });
  await (await seat(page, 0)).push("right");
  expect((await fallingOf(first)).x).toBe(3);
  await second.call("focus");
  await first.advance(40);
  expect(await phaseOf(first)).toBe("paused");
});

test("the pads pass to an element at rest when their holder scrolls away", async ({ embed, page }) => {
  const small = tag(`game="columns" style="width:400px"`);
  const [first, second] = [await embed(`${small}${small}<div style="height:2000px"></div>`), await nth(page, 1).loaded()];
  await second.call("start", { focus: false });
  await second.call("pause");
  await first.call("focus");
  await first.advance(60);
  await scrollPage(first, (await second.element.boundingBox()).y + 10);
  await second.advance(60);
  await (await seat(page, 0)).push("fire");
  expect(await phaseOf(second)).toBe("playing");
});
