// A game's page: joins the table, the controls and the engine.
import { intentOf } from "./actions.js";
import { embedded, rememberInAddress } from "./device/address.js";
import { firstPaint, isNewTo, keepForFirstPaint, keepForFrontPage } from "./device/first-paint.js";
import { setUpLanguages } from "./device/languages.js";
import { keep, recall, watch } from "./device/local.js";
import { storeForOffline } from "./device/offline.js";
import { deletedIds } from "./device/saves.js";
import { pace } from "./device/settings.js";
import { atMidnight } from "./device/today.js";
import { announce, byId, openDialog, setText } from "./dom.js";
import { Conversation } from "./engine/conversation.js";
import { addressOf } from "./engine/spawn.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keys.js";
import { addPileButtons } from "./input/piles.js";
import { listenToPointer } from "./input/pointer.js";
import { Bar } from "./panels/bar.js";
import { setUpCalendar } from "./panels/calendar.js";
import { Clock } from "./panels/clock.js";
import { closeDialogs, fillers, listenToDialogs, showDialog } from "./panels/dialogs.js";
import { setUpGames } from "./panels/games.js";
import { isPaused, setPaused } from "./panels/pause.js";
import { askWhichCard, setUpCorrecting } from "./panels/picker.js";
import { showResult } from "./panels/result.js";
import { showReview } from "./panels/review.js";
import { setUpChoices, showManual } from "./panels/setup.js";
import { setUpSharing } from "./panels/sharing.js";
import { setUpStatistics } from "./panels/statistics.js";
import { showLive, showStatus, tellHost } from "./panels/status.js";
import { showWays } from "./panels/ways.js";
import { Board } from "./table/board.js";
import { dealSound, moveSound } from "./table/sounds.js";
import { words } from "./words.js";

/** @type {Site} */
const site = JSON.parse(byId("site").textContent);
const newcomer = isNewTo(site.game);
const first = firstPaint(site);
const clock = new Clock();
const conversation = new Conversation(first.opening, {
  reply: onReply,
  progress: onProgress,
  complete: () => storeForOffline(onStored),
  notice: (text) => bar.notice(text),
  saving: onSaving,
  failed: onFailure,
  clock: () => [clock.id, clock.ms],
});

document.documentElement.classList.toggle("embedded", embedded);
const courts = Object.assign(new Image(), { src: addressOf("courts.svg") });
const board = new Board(byId("canvas"), first.view, courts);
const bar = new Bar(act);
const hand = new Hand(board, bar, send);

/** The player's own game, which is not on the table while the coach shows a copy. */
let own = first.view;
/** @type {Advice} */
let advice = {};
let ready = false;
let nextStep = 0;
let reminder = site.manual.reminder;
/** What the engine has said of this deal, such as a result to beat. */
let wordOnDeal = "";
/** @type {(() => void) | undefined} */
let whenCardsRest;

/** @type {Send} Send something that the player has done. */
function send(intent, turnsUp) {
  clearTimeout(nextStep);
  nextStep = 0;
  bar.offer("");
  if (ready) bar.notice("");
  else if (intent.op !== "look") bar.notice(words("QUEUED"));
  return conversation.send(intent, turnsUp);
}

/** @type {Act} */
function act(action, value) {
  const dialog = byId(`${action}-dialog`);
  // While paused, only Resume and the dialogs work.
  if (action === "pause" || (dialog && isPaused())) pause(!isPaused());
  if (action === "pause" || isPaused()) return;
  hand.putBack();
  if (dialog) showDialog(action);
  else if (action === "draw") hand.tap({ pile: "s", index: -1 });
  else if (action === "waste") hand.look("w");
  else if (action === "challenge") showDialog("share");
  else send(intentOf(action, value));
  holdClock();
}

/** @param {Answer} reply @param {Intent} intent */
function onReply(reply, intent) {
  // A dialog that has been answered goes first, or what is said next would go with it.
  if (reply.motion && openDialog()?.matches("[data-asks]")) closeDialogs();
  if (reply.view) showView(reply, reply.view);
  if (reply.record || reply.address) rememberInAddress(board.view.id, reply.address);
  for (const event of reply.events ?? []) tellHost(event);
  if (intent.op !== "coach" || intent.do !== "scrub") announce(reply.say); // a slider speaks for itself
  showNotice(reply);
  if (intent.op === "open" && reply.view) onOpened(reply, reply.view);
  if (reply.which && intent.op !== "named") askWhichCard(reply.which, (typed) => send(intent, typed));
  if (reply.days) keepForFrontPage(site.game, { days: reply.days });
  if (reply.manual) {
    showManual(reply.manual);
    if (reply.quiet !== wordOnDeal) announce(reply.quiet);
    [reminder, wordOnDeal] = [reply.manual.reminder, reply.quiet ?? ""];
    bar.quiet(quietWord());
  }
  if (reply.advice) showAdvice(reply.advice);
  if (intent.op === "think" && reply.saves?.some(({ record }) => "marks" in record && record.marks)) {
    dispatchEvent(new Event("marked"));
  }
  stepSoon();
}

/** @param {Answer} reply @param {View} view */
function showView(reply, view) {
  const before = board.view;
  if (reply.motion || JSON.stringify(view.piles) !== JSON.stringify(before.piles)) hand.putBack();
  board.show(view, reply.frames ?? [], reply.motion ?? "move");
  showStatus(view);
  clock.follow(view);
  if (reply.motion === "deal") wordOnDeal = "";
  bar.quiet(quietWord());
  if (reply.motion === "deal") dealSound();
  else if (reply.motion) moveSound(before.piles, view.piles);
  const justWon = reply.events?.some(({ type }) => type === "won");
  whenCardsRest = () => {
    if (justWon) board.celebrate();
    showResult(advice.result, act);
  };
  if (!reply.own) return;
  own = view;
  if (!reply.visiting && view.kind !== "lesson") keepForFirstPaint(view);
}

/** @param {Answer} reply @param {View} view */
function onOpened(reply, view) {
  byId("loading").hidden = true;
  if (!reply.advice) showAdvice({});
  if (ready) return;
  ready = true;
  bar.withdraw(words("QUEUED"));
  performance.mark("engine-ready");
  tellHost({ type: "ready", game: view.game, deal: view.deal, moves: view.moves });
  if (newcomer && site.lessons.length && !embedded && !reply.visiting && !reply.notice && !conversation.busy) {
    bar.offer(words("LESSON_OFFER", { game: byId("name").textContent }), {
      label: words("START_LESSON"),
      do: "lesson",
    });
  }
}

function showNotice(/** @type {Answer} */ { notice, offer, refused }) {
  if (!notice || (refused && openDialog())) return; // the dialog that asked shows its own refusal
  // An offer would cover the answer to whatever the player has asked for meanwhile.
  if (!offer || conversation.busy) bar.notice(notice.text, notice.spoken);
  else
    bar.offer(notice.text, { label: offer === "restart" ? words("FROM_THE_START") : words("PLAY_TODAYS"), do: offer });
}

function showAdvice(/** @type {Advice} */ latest) {
  advice = latest;
  bar.advise(advice);
  board.mark({ hint: advice.point, instead: advice.instead });
  showLive(advice.live);
  showReview(advice.review, act);
  showWays(advice.choices, act);
  if (!advice.result || !whenCardsRest) showResult(advice.result, act);
  holdClock();
  // Firefox asks the player about this, so it waits for a game worth keeping, and happens once.
  if (advice.result && !embedded && !recall("asked-to-persist")) {
    keep("asked-to-persist", true);
    navigator.storage?.persist?.();
  }
}

/** What kind of deal it is; and, until the first move, the rules in a line. */
function quietWord() {
  return wordOnDeal || board.view.promise || (board.view.moves ? "" : reminder);
}

/** "Watch", "Show me" and a replay go on by themselves, at a pace that can be followed. */
function stepSoon() {
  if (!advice.next || nextStep || isPaused() || document.hidden) return;
  nextStep = setTimeout(
    () => {
      nextStep = 0;
      if (!board.settled || openDialog()) stepSoon();
      else if (advice.next && !isPaused() && !document.hidden) conversation.send(intentOf(advice.next));
    },
    Math.max(150, pace() * (advice.point ? 4 : 2)),
  );
}

function onProgress(/** @type {number} */ share) {
  byId("loading").value = share;
  const stage = share < 1 ? words("FETCHING", { percent: Math.floor(share * 100) }) : words("STARTING");
  bar.quiet(board.view.base ? `${stage} ${words("CAN_MOVE")}` : stage);
}

function onSaving(/** @type {boolean} */ works) {
  const warning = byId("not-saving");
  if (warning.hidden !== works) announce(works ? words("SAVING_AGAIN") : warning.textContent);
  warning.hidden = works;
}

function onFailure(/** @type {string} */ cause) {
  const reason = cause.trim().split("\n").at(-1)?.slice(0, 160) ?? "";
  setText(byId("failure-text"), ready ? words("COULD_NOT_GO_ON", { reason }) : words("COULD_NOT_START", { reason }));
  byId("failure").hidden = false;
  byId("loading").hidden = true;
  bar.quiet("");
}

function onStored() {
  if (!embedded && !recall("told-of-offline")) bar.quiet(`${quietWord()} ${words("WORKS_OFFLINE")}`.trim());
  keep("told-of-offline", true);
}

function pause(/** @type {boolean} */ paused) {
  hand.putBack();
  setPaused(paused);
  holdClock();
  conversation.send({ op: "clock" });
}

function holdClock() {
  clock.hold(isPaused() || document.hidden || !!openDialog() || !!advice.clockStopped);
}

/** A page that is closing gets no answer from the engine, so the time is jotted down at once. */
function onLeaving() {
  if (!ready || !own.running) return;
  conversation.keepTime();
  if (recall(`view:${site.game}`)?.id === own.id) keepForFirstPaint({ ...own, ms: clock.ms });
}

/** Save the time on leaving. On coming back, pick up what another tab has played meanwhile. */
function onVisibility() {
  holdClock();
  if (document.hidden) onLeaving();
  if (ready) conversation.send({ op: document.hidden ? "clock" : "refresh" });
  leaveIfDeleted();
}

function leaveIfDeleted() {
  if (ready && deletedIds().includes(own.id)) conversation.send({ op: "leave" });
}

addPileButtons(byId("surface"), board, hand);
listenToPointer(byId("surface"), board, hand);
listenToKeys(hand, act);
listenToDialogs();
setUpChoices(site, send);
setUpCorrecting(send);
setUpCalendar(conversation.send);
setUpGames(site, conversation, leaveIfDeleted);
setUpSharing(site, conversation);
setUpStatistics(site, conversation);
setUpLanguages();
showStatus(first.view);
clock.follow({ ...first.view, running: false });
holdClock();

board.addEventListener("rest", () => {
  const call = whenCardsRest;
  whenCardsRest = undefined;
  call?.();
});
byId("surface").addEventListener("pointerdown", () => advice.interrupt && send(intentOf(advice.interrupt)));
addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest?.("[data-do]"));
  if (!button?.dataset.do) return;
  closeDialogs();
  act(button.dataset.do, button.dataset.value);
});
addEventListener("close", onVisibility, { capture: true });
addEventListener("focus", onVisibility);
addEventListener("pagehide", onLeaving);
document.addEventListener("visibilitychange", onVisibility);
// Only the part after "#" has changed, by a link or by Back, and it names another game.
addEventListener("hashchange", () => location.reload());
addEventListener("settings", () => {
  showStatus(board.view);
  if (ready) conversation.send({ op: "clock" });
});
watch("deleted", leaveIfDeleted);
atMidnight(() => {
  onVisibility();
  if (byId("calendar-dialog").open) fillers.calendar();
});
byId("try-again").onclick = () => {
  byId("failure").hidden = true;
  byId("loading").hidden = false;
  conversation.tryAgain();
};
