// What each button and key means to the engine.

/** @type {Intent["op"][]} */
const PLAIN = ["new", "restart", "leave", "undo", "redo", "collect"];
/** @type {Intent["op"][]} */
const NAMING = ["daily", "puzzle", "lesson", "resume"];

/** Any other action is for the coach. @param {string} action @param {number | string} [value] */
export function intentOf(action, value) {
  const op = /** @type {Intent["op"]} */ (action);
  if (PLAIN.includes(op)) return /** @type {Intent} */ ({ op });
  if (NAMING.includes(op)) return /** @type {Intent} */ ({ op, name: String(value ?? "") });
  return /** @type {Intent} */ ({ op: "coach", do: action, value });
}
