// The organiser's page: a form for a new round, or the round that the address names.

import { start } from "./club/core.js";
import { offerNewRounds, showNewRound } from "./club/new-round.js";
import { listRounds, watchRecords } from "./club/records.js";
import { offerJudging, refreshRound, showRound } from "./club/round-page.js";
import { find, make } from "./dom.js";

/** The round that is showing, if any. @type {import("./club/core.js").Round | undefined} */
let shown;

/** Lists the rounds, and gives the one that the address names. */
function showList() {
  const rounds = listRounds().reverse();
  const open = rounds.find(({ id }) => location.hash === `#${id}`);
  const items = rounds.map((round) => {
    const link = make("a", { href: `#${round.id}` }, round.name);
    if (round === open) link.setAttribute("aria-current", "page");
    return make("li", {}, link, make("small", {}, round.ends ? `${round.game}, ${round.ends}` : round.game));
  });
  find("#rounds").replaceChildren(...items);
  return open;
}

function route() {
  const open = (shown = showList());
  find("#round-gone").textContent = "";
  find("#making").hidden = Boolean(open);
  find("#round").hidden = find("#new-round").hidden = !open;
  if (open) showRound(open);
  else showNewRound();
}

function followOtherTabs() {
  const before = shown;
  if (showList()?.id === before?.id) return before && refreshRound();
  route();
  if (before) find("#round-gone").textContent = `“${before.name}” has been deleted in another tab.`;
}

function followAddress() {
  route();
  find(".work > :not([hidden]) h2").focus();
}

/** A bookmark may name a round before this browser has it, and then the address does not change. @param {number} id */
function openRound(id) {
  if (location.hash === `#${id}`) followAddress();
  else location.hash = `#${id}`;
}

function begin() {
  offerNewRounds(openRound);
  offerJudging();
  watchRecords(followOtherTabs);
  route();
  addEventListener("hashchange", followAddress);
  document.body.dataset.view = "club";
  find("#club").hidden = false;
}

/** The cache may hold this script from one upload and the verifier's from another, so both are fetched afresh. @param {Error} error */
async function giveUp(error) {
  await Promise.allSettled(["site/club.js", "pkg/verify.js"].map((file) => fetch(file, { cache: "reload" })));
  find("#not-started").textContent = `This page could not start. ${error.message} If the arcade has just been updated, reload the page.`;
}

start().then(begin).catch(giveUp);
