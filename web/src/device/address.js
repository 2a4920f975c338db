// This page's address: what it asks for, and keeping it true to the table.
import { fieldsOf } from "./fields.js";

export const EMBED_OPTIONS = ["felt", "back", "deck", "coach"];

/** `own` is a game that a frame has handed over. */
export const { own: handedOver, preview, ...fields } = fieldsOf(location.search + location.hash);
export const embedded = "embed" in fields;

/** The Embed dialog's preview shows what a new visitor would see, so it has none of the player's storage. */
export const previewing = preview !== undefined;

/** The attempt that this tab held before a reload. */
export const heldBefore = String(history.state?.attempt ?? "");

/** The whole address of something that comes after the game's page. */
export const wholeAddress = (/** @type {string} */ tail) => new URL(`./${tail}`, location.href).href;

/** Have a reload come back to this very attempt. With a tail, the address changes too, and stays an embed's. */
export function rememberInAddress(/** @type {string} */ attempt, /** @type {string | undefined} */ tail) {
  if (previewing) return; // without its own address, a reload would open the player's game
  const address = new URL(tail === undefined ? location.href : location.pathname + tail, location.href);
  if (embedded && tail !== undefined) {
    const options = EMBED_OPTIONS.filter((name) => fields[name]).map((name) => `${name}=${fields[name]}`);
    address.search = ["embed", ...options, address.search.slice(1)].filter(Boolean).join("&");
  }
  try {
    history.replaceState({ attempt }, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

// Whoever is sent this page's address must not get the player's own record with it.
if (handedOver) rememberInAddress("", location.search + location.hash.replace(/[#&]own=.*/, ""));
