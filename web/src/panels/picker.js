// Following a game on a real table: picking the card that has turned up, or correcting one.
import { byId, make, setText } from "../dom.js";
import { fillers, onGo, showDialog, submit } from "./dialogs.js";

/**
 * The deck as buttons, which fill in the field. The answer goes once there are enough cards.
 * @param {"which" | "correct"} dialog @param {CardQuestion} question @param {(typed: string) => Promise<Answer>} answer
 * @param {string[]} known the cards that have been picked already
 */
function showPicker(dialog, { text, count, cards }, answer, known = []) {
  const field = byId(`${dialog}-card`);
  const [deck, back] = [byId(`${dialog}-cards`), byId(`${dialog}-back`)];
  /** @returns {string[]} */
  const picked = () => field.value.split(/[\s,]+/).filter(Boolean);
  const pick = (/** @type {string[]} */ texts) => {
    field.value = texts.join(" ");
    field.scrollLeft = field.scrollWidth;
    setText(back, `⌫ ${texts.length}/${count}`);
    for (const card of count > 1 ? deck.children : []) card.ariaPressed = texts.includes(card.textContent);
  };
  const go = async () => {
    const answered = answer(field.value);
    const { which } = await answered;
    // These cards have sent a suit home, and so turned up another.
    if (which && which.count > count) return showPicker(dialog, which, answer, picked());
    await submit(answered, byId(`${dialog}-error`));
    if (picked().length >= count) pick([]);
  };
  const button = (/** @type {CardChoice} */ { code, text, spoken, copies }) => {
    const onclick = () => {
      const earlier = picked().slice(0, count - 1);
      if (earlier.filter((card) => card === text).length >= copies) return;
      pick([...earlier, text]);
      if (picked().length === count) go();
    };
    const card = make("button", { type: "button", disabled: !copies, ariaLabel: spoken, onclick }, text);
    card.dataset.card = code;
    return card;
  };
  setText(byId(`${dialog}-question`), text);
  setText(byId(`${dialog}-error`), "");
  deck.replaceChildren(...cards.map(button));
  pick(known);
  Object.assign(back, { hidden: count === 1, onclick: () => pick(picked().slice(0, -1)) });
  onGo(field.id, go);
}

/** Ask which card has turned up, and send the intent again with the answer. */
export function askWhichCard(
  /** @type {CardQuestion} */ question,
  /** @type {(typed: string) => Promise<Answer>} */ answer,
) {
  if (byId("which-dialog").open) return;
  showPicker("which", question, answer);
  showDialog("which");
  if (matchMedia("(pointer: fine)").matches) byId("which-card").focus(); // a phone's keyboard would cover the cards
}

export function setUpCorrecting(/** @type {Send} */ send) {
  fillers.correct = async () => {
    const { which } = await send({ op: "named" });
    if (!which) return;
    const named = byId("correct-named");
    named.replaceChildren(...which.named.map((text, index) => new Option(text, String(index))).reverse());
    named.selectedIndex = 0;
    showPicker("correct", which, (card) => send({ op: "correct", index: Number(named.value), card }));
  };
}
