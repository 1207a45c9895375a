// A poor player of BatBall.

export const serve = (hands) => (hands.points ? hands.tap([80, 250]) : hands.push("fire"));

export async function moveFarLeft(hands) {
  if (!hands.points) return hands.push("left", 60);
  if (hands.touches) return hands.drag([[80, 250], [40, 250], [0, 250]], 20);
  await hands.move((await hands.screen()).place([0, 200]));
  await hands.arcade.advance(60);
}

/** Serves each ball, and stands aside. */
export async function loseEveryLife(hands) {
  const stopped = ({ phase, detail }) => phase === "over" || detail.waiting;
  while ((await hands.arcade.until(stopped, null, { hz: 10 })).phase !== "over") {
    await hands.arcade.advance(60);
    await serve(hands);
    await hands.arcade.until(({ detail }) => !detail.waiting);
    await moveFarLeft(hands);
  }
}
