// A game's page: joins the table, the controls and the engine.

import { firstPaint, keepForFirstPaint } from "./device/first-paint.js";
import { storeForOffline } from "./device/offline.js";
import { keep, pace, recall, settings } from "./device/settings.js";
import { revisionOf } from "./device/store.js";
import { announce, byId, setText } from "./dom.js";
import { Conversation } from "./engine/conversation.js";
import { addressOf } from "./engine/spawn.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keys.js";
import { addPileButtons } from "./input/piles.js";
import { listenToPointer } from "./input/pointer.js";
import { Bar } from "./panels/bar.js";
import { Clock } from "./panels/clock.js";
import { closeDialogs, setUpDialogs } from "./panels/dialogs.js";
import { embedded, rememberInAddress, showStatus, showWin, tellHost } from "./panels/status.js";
import { Board } from "./table/board.js";
import { cardSound } from "./table/effects.js";

const QUEUED = "That will be played as soon as Python has started.";

/** @type {Site} */
const site = JSON.parse(byId("site").textContent);
const first = firstPaint(site);
const clock = new Clock();
const conversation = new Conversation(first.opening, {
  reply: onReply,
  progress: onProgress,
  complete: () => storeForOffline(onStored),
  notice: (text) => bar.notice(text),
  failed: onFailure,
  clock: () => ({ id: clock.id, ms: clock.ms }),
});

document.documentElement.classList.toggle("embedded", embedded);
const courts = Object.assign(new Image(), { src: addressOf("courts.svg") });
const board = new Board(byId("canvas"), first.view, courts);
const bar = new Bar(send);
const hand = new Hand(board, bar, send);
const openDialog = setUpDialogs(site, () => board.view, send);

/** The player's own game, which is not on the table while a winning line is shown. */
let own = first.view;
let ready = false;
let paused = false;
let askedToPersist = embedded;
let nextStep = 0;
/** @type {Advice} */
let advice = {};
/** @type {(() => void) | undefined} */
let whenCardsRest;

function send(/** @type {Intent} */ intent) {
  clearTimeout(nextStep);
  nextStep = 0;
  if (ready) bar.notice("");
  else if (intent.op !== "look") bar.notice(QUEUED);
  return conversation.send(intent);
}

function act(/** @type {string} */ action) {
  if (action === "pause" || paused) setPaused(action === "pause" ? !paused : paused && !byId(`${action}-dialog`));
  if (action === "pause" || paused) return;
  hand.putBack();
  if (byId(`${action}-dialog`)) openDialog(action);
  else if (action === "draw") hand.tap({ pile: "s", index: -1 });
  else if (action === "waste") hand.look("w");
  else send({ op: action });
  holdClock();
}

/** @param {Reply} reply @param {string} op */
function onReply(reply, op) {
  if (reply.view) showView(reply, reply.view, op);
  for (const { record } of op === "import" ? [] : (reply.saves ?? [])) if (record.id === own.id) own.rev = record.rev;
  announce(reply.say);
  if (reply.notice) bar.notice(reply.notice, reply.noticeSpoken);
  if (reply.view || reply.advice) advice = reply.advice ?? {};
  bar.advise(advice);
  board.mark({ hint: advice.point });
  stepSoon();
  if (!askedToPersist && reply.saves?.[0]?.record.touched) {
    askedToPersist = true;
    navigator.storage?.persist?.();
  }
}

/** @param {Reply} reply @param {View} view @param {string} op */
function showView(reply, view, op) {
  const before = board.view;
  const opened = op === "open";
  const another = view.id !== before.id && op !== "fork";
  const samePiles = JSON.stringify(view.piles) === JSON.stringify(before.piles);
  if (!opened || !samePiles) hand.putBack();
  board.show(view, reply.frames ?? [], another && !opened ? "deal" : "move");
  showStatus(view);
  clock.follow(view);
  bar.quiet(quietWord(view));
  const moved = !opened && !another && op !== "fork";
  if (moved) cardSound();
  whenCardsRest = view.won && reply.own ? () => showWin(view, moved) : undefined;
  if (!reply.own) return;
  own = view;
  if (!reply.visiting) keepForFirstPaint(view);
  if (!moved && !(opened && ready))
    rememberInAddress(view, reply.visiting ? "link" : op === "deal" ? "number" : "other");
  if (moved) tellHost("move", view);
  if (moved && view.won) tellHost("won", view);
  if (opened) byId("loading").hidden = true;
  if (opened && !ready) {
    ready = true;
    bar.withdraw(QUEUED);
    performance.mark("engine-ready");
    tellHost("ready", view);
  }
}

/** What kind of deal it is; or else, until the first move, the rules in a line. */
function quietWord(/** @type {View} */ view) {
  return view.promise || (view.moves ? "" : byId("bar").dataset.reminder);
}

/** "Watch", "Show me" and a replay go on by themselves, at a pace that can be followed. */
function stepSoon() {
  if (!advice.next || nextStep || paused || document.hidden) return;
  nextStep = setTimeout(
    () => {
      nextStep = 0;
      if (!board.settled || document.querySelector("dialog[open]")) stepSoon();
      else if (advice.next && !paused && !document.hidden) conversation.send({ op: advice.next });
    },
    Math.max(150, pace() * (advice.point ? 4 : 2)),
  );
}

function onProgress(/** @type {number} */ share) {
  byId("loading").value = share;
  const meanwhile = board.view.deal ? " You can make your first move." : "";
  bar.quiet((share < 1 ? `Fetching Python: ${Math.floor(share * 100)}%.` : "Starting Python…") + meanwhile);
}

function onFailure(/** @type {string} */ cause) {
  const reason = cause.trim().split("\n").at(-1)?.slice(0, 160);
  setText(
    byId("failure-text"),
    `Python could not ${ready ? "go on" : "start"} (${reason}). Your saved games are safe.`,
  );
  byId("failure").hidden = false;
  byId("loading").hidden = true;
  bar.quiet("");
}

function onStored() {
  if (!embedded && !recall("told-of-offline")) bar.quiet(`${quietWord(board.view)} All eight games now work offline.`);
  keep("told-of-offline", true);
}

function setPaused(/** @type {boolean} */ value) {
  if (value === paused) return;
  paused = value;
  hand.putBack();
  byId("paused").hidden = !paused;
  byId("surface").inert = byId("bar").inert = byId("strip").inert = paused;
  byId(paused ? "resume" : "pause").focus({ preventScroll: true });
  holdClock();
  conversation.send({ op: "clock" });
}

function holdClock() {
  clock.hold(paused || document.hidden || !!document.querySelector("dialog[open]"));
}

/** Save the time on leaving. On coming back, pick up what another tab has played meanwhile. */
async function onVisibility() {
  holdClock();
  if (!ready) return;
  if (document.hidden) {
    // A page that is closing gets no answer from the engine, so the time also goes with the picture.
    if (own.running) keepForFirstPaint({ ...own, ms: clock.ms });
    return conversation.send({ op: "clock" });
  }
  stepSoon();
  const { id } = own;
  if ((await revisionOf(id)) > own.rev && id === own.id) conversation.send({ op: "resume", attempt: id });
}

addPileButtons(byId("surface"), board, hand);
listenToPointer(byId("surface"), board, hand);
listenToKeys(hand, act);
showStatus(first.view);
clock.follow({ ...first.view, running: false });
holdClock();

board.addEventListener("rest", () => {
  whenCardsRest?.();
  whenCardsRest = undefined;
});
byId("surface").addEventListener("pointerdown", () => advice.interrupt && send({ op: advice.interrupt }));
addEventListener("click", ({ target }) => {
  const action = /** @type {HTMLElement} */ (target).closest?.("[data-do]")?.getAttribute("data-do");
  if (!action) return;
  closeDialogs();
  act(action);
});
addEventListener("close", onVisibility, { capture: true });
addEventListener("focus", onVisibility);
addEventListener("hashchange", () => location.hash.includes("moves=") && location.reload());
document.addEventListener("visibilitychange", onVisibility);

let live = settings.live;
addEventListener("settings", () => {
  if (settings.live !== live) conversation.send({ op: "clock" });
  live = settings.live;
});
byId("try-again").onclick = () => {
  byId("failure").hidden = true;
  byId("loading").hidden = false;
  conversation.tryAgain();
};
