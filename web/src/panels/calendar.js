// The calendar of daily deals and puzzles.
import { today } from "../device/today.js";
import { byId, make, setText } from "../dom.js";
import { words } from "../words.js";
import { fillers } from "./dialogs.js";

export function setUpCalendar(/** @type {Send} */ send) {
  let back = 0;

  async function show() {
    const kind = byId("calendar-puzzle")?.checked ? "puzzle" : "daily";
    const { calendar, unread } = await send({ op: "calendar", kind, back });
    setText(byId("streak"), unread ? words("COULD_NOT_READ") : (calendar?.streak ?? ""));
    byId("calendar-today").dataset.do = kind;
    if (!calendar) return;
    const dayButton = (/** @type {CalendarDay} */ { date, number, state, label, playable }) => {
      const button = make("button", { type: "button", className: state, disabled: !playable }, String(number));
      Object.assign(button.dataset, { do: kind, value: date });
      button.setAttribute("aria-label", label);
      if (date === today()) button.setAttribute("aria-current", "date");
      return button;
    };
    const days = calendar.days.map(dayButton);
    days[0].style.gridColumn = String(calendar.blanks + 1);
    setText(byId("calendar-month"), calendar.month);
    setText(byId("calendar-full"), calendar.full);
    byId("calendar-weekdays").replaceChildren(...calendar.weekdays.map((name) => make("span", {}, name.slice(0, 2))));
    byId("calendar-days").replaceChildren(...days);
    byId("calendar-earlier").setAttribute("aria-disabled", !calendar.earlier);
    byId("calendar-later").setAttribute("aria-disabled", !back);
  }

  for (const [id, by] of Object.entries({ "calendar-earlier": 1, "calendar-later": -1 })) {
    byId(id).onclick = () => {
      if (byId(id).getAttribute("aria-disabled") !== "false") return;
      byId(id).setAttribute("aria-disabled", true); // until the engine says that there is a month beyond
      back += by;
      show();
    };
  }
  byId("calendar-dialog").addEventListener("change", show);
  fillers.calendar = () => {
    back = 0;
    show();
  };
}
