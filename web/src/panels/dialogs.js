// Opening and closing the dialogs, and what any of them may hold: settings, and text to copy.
import { change, settings } from "../device/settings.js";
import { announce, byId, focusTable, forgetSpeech, setText } from "../dom.js";
import { words } from "../words.js";

const SAID_FOR = 2000;

/** What fills in each dialog, by its name. @type {Record<string, () => unknown>} */
export const fillers = {};

export function showDialog(/** @type {string} */ name) {
  closeDialogs();
  forgetSpeech();
  const dialog = byId(`${name}-dialog`);
  for (const error of dialog.querySelectorAll(".error")) setText(error, "");
  fillers[name]?.();
  dialog.showModal();
  dialog.focus(); // so that a screen reader says its title, and not just "Close"
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Send what has been typed in a dialog. It closes if that is taken, and otherwise says why not. */
export async function submit(/** @type {Promise<Answer>} */ answer, /** @type {HTMLElement} */ error) {
  const { refused, notice, which } = await answer;
  setText(error, (refused && notice?.text) || which?.text || "");
  if (!refused && !which) closeDialogs();
}

/** A field and its button, where Enter presses the button. */
export function onGo(/** @type {string} */ field, /** @type {() => void} */ go) {
  byId(`${field}-go`).onclick = go;
  byId(field).onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    go();
  };
}

/** If that is called off or fails, Copy is beside it. */
const shareWithSheet = (/** @type {string} */ text) => navigator.share({ text }).catch(() => {});

async function copy(/** @type {HTMLButtonElement} */ button) {
  const field = byId(button.dataset.copy ?? "");
  field.select();
  let result = words("COPIED");
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    result = words("SELECTED");
  }
  const label = button.textContent;
  button.textContent = result;
  announce(result);
  if (label !== result) setTimeout(() => setText(button, label), SAID_FOR);
}

function showSettings() {
  for (const [name, value] of Object.entries(settings)) {
    for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))) {
      input.checked = input.type === "checkbox" ? value === true : input.value === value;
    }
  }
}

export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // Only a press that begins and ends on the backdrop closes it: a selection dragged out of the dialog does not.
    let onBackdrop = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      onBackdrop = target === dialog;
    });
    dialog.addEventListener("pointerup", ({ target }) => {
      onBackdrop &&= target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const button = /** @type {HTMLElement} */ (target).closest("button");
      if ((target === dialog && onBackdrop) || button?.matches(".close")) dialog.close();
      else if (button?.dataset.copy) copy(button);
      else if (button?.dataset.send) shareWithSheet(byId(button.dataset.send).value);
    });
    dialog.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      if (name in settings) change(name, type === "checkbox" ? checked : value);
    });
    dialog.addEventListener("close", () => document.activeElement === document.body && focusTable());
  }
  document.documentElement.classList.toggle("has-share-sheet", "share" in navigator);
  addEventListener("settings", showSettings);
  showSettings();
}
