// The device's date.

/** Such as "2027-01-05". */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Timers stand still while a device sleeps, so the date is looked at often, and not awaited. */
export function atMidnight(/** @type {() => void} */ call) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    call();
  }, 1000);
}
