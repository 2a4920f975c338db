// Choosing what to play: a deal by number, house rules or a layout; and the rules text that follows the choice.
import { byId, make } from "../dom.js";
import { fillers, onGo, submit } from "./dialogs.js";

const houseRules = () => /** @type {HTMLSelectElement[]} */ ([...byId("house-rules").querySelectorAll("select")]);

/** @type {Manual} */
let manual;

export function showManual(/** @type {Manual} */ latest) {
  if (JSON.stringify(latest) === JSON.stringify(manual)) return;
  manual = latest;
  for (const tip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-if]"))) {
    tip.hidden = !tip.dataset.if?.split(" ").every((name) => manual.holds.includes(name));
  }
  byId("manual").replaceChildren(
    ...manual.sections.flatMap(([title, text]) => [make("h3", {}, title), make("p", {}, text)]),
  );
}

/** @param {Site} site @param {Send} send */
export function setUpChoices(site, send) {
  manual = site.manual;
  onGo("deal-number", () => submit(send({ op: "deal", name: byId("deal-number").value }), byId("deal-error")));

  fillers.house = () => {
    for (const select of houseRules()) select.value = manual.house[select.name];
  };
  byId("house-standard").onclick = () => {
    for (const select of houseRules()) select.value = site.manual.house[select.name];
  };
  byId("house-go").onclick = () => {
    const rules = Object.fromEntries(houseRules().map(({ name, value }) => [name, value]));
    submit(send({ op: "house", rules }), byId("house-error"));
  };

  byId("layout-fill").onclick = () => {
    byId("layout-text").value = byId("layout-example").textContent;
    byId("layout-text").focus();
  };
  byId("layout-go").onclick = () =>
    submit(send({ op: "layout", name: byId("layout-text").value }), byId("layout-error"));

  fillers.rules = () => {
    const copy = byId("about").cloneNode(true);
    for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
    byId("rules-text").replaceChildren(...copy.children);
  };
}
