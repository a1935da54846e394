// The frame: tabs, the open page, notices, and drawing it all again after any change.

import { button, ignoreDoubleTaps } from "./controls.js";
import { disputeScreen } from "./dispute.js";
import { h, patch } from "./dom.js";
import { eveningScreen } from "./evening.js";
import { loadingBanners, startLoading } from "./loading.js";
import { migrate } from "./migration.js";
import { pasteScreen } from "./paste.js";
import { scoreScreen } from "./score.js";
import {
  closePage,
  currentTable,
  lang,
  notice,
  openTab,
  pages,
  redraw,
  say,
  setCurrentTable,
  setLanguage,
  tab,
  tell,
} from "./state.js";
import { askWhetherLasting, trouble } from "./store.js";
import { roomPicker } from "./table.js";

/** @import {Screen} from "./types.js" */

/** @type {Record<string, () => Screen>} */
const TABS = { dispute: disputeScreen, paste: pasteScreen, score: scoreScreen, evening: eveningScreen };
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Map<string, number>} how far each screen was scrolled */
const scrolled = new Map();
let followed = "";
/** @type {typeof notice | undefined} */
let noticeAtTap;

/** @returns {Screen} */
function tabScreen() {
  const table = currentTable();
  if (table.room || tab === "paste" || tab === "evening") return TABS[tab]();
  const welcome = h(
    "div.welcome",
    {},
    h("h2", {}, say("title")),
    h("p", {}, say("welcome")),
    h("h3", {}, say("pick-room")),
  );
  return { body: [welcome, roomPicker(table, setCurrentTable), h("p.hint", {}, say("private"))] };
}

function tabBar() {
  const tabs = Object.keys(TABS).map((name) =>
    button("", say(`tab-${name}`), () => openTab(name), {
      "aria-current": name === tab ? "page" : null,
    }),
  );
  const other =
    lang() === "zh"
      ? { lang: "en", short: "EN", name: "English" }
      : { lang: "zh", short: "中", name: "中文" };
  const switchLanguage = button(".language", other.short, () => setLanguage(other.lang), {
    lang: other.lang,
    "aria-label": other.name,
  });
  return h("header", {}, h("h1.unseen", {}, say("title")), h("nav", {}, tabs), switchLanguage);
}

/** @param {string} title */
function pageBar(title) {
  return h("header", {}, button(".back", say("back"), closePage), h("h1", { tabindex: -1 }, title));
}

function banners() {
  return h(
    "div.banners",
    {},
    loadingBanners(),
    trouble && h("p.trouble", { role: "alert" }, say(`storage-${trouble}`)),
  );
}

function noticeBar() {
  const undo = notice?.undo;
  const undoButton =
    undo &&
    button("", notice?.label, () => {
      tell("");
      undo();
      redraw();
    });
  return h(
    "div.notices",
    { role: "status" },
    notice && h("div.notice", {}, h("span", {}, notice.text), undoButton),
  );
}

function draw() {
  const page = pages.at(-1);
  const { body, dock } = page ? page.draw() : tabScreen();
  const id = page ? `page-${pages.length}` : `tab-${tab}`;
  const before = app.querySelector("main");
  if (before) scrolled.set(before.id, before.scrollTop);
  document.documentElement.lang = lang() === "zh" ? "zh-CN" : "en";
  document.title = say("title");
  const parts = [banners(), h("main", { id }, body), noticeBar(), dock && h("footer", {}, dock)];
  patch(app, h("div", { id: "app" }, page ? pageBar(page.title) : tabBar(), parts));
  // From another tab, Totals opens at the standings and their warnings.
  if (before?.id.startsWith("tab-") && before.id !== "tab-evening") scrolled.delete("tab-evening");
  if (before?.id !== id) arrive(id);
  follow();
}

/** @param {string} id */
function arrive(id) {
  app.querySelector("main")?.scrollTo(0, scrolled.get(id) ?? 0);
  scrolled.delete(`page-${pages.length + 1}`);
  /** @type {HTMLElement | null} */ (app.querySelector("h1[tabindex]"))?.focus();
}

/** Brings a new ruling, or the next question, into view once. */
function follow() {
  const answer = app.querySelector("[data-follow]");
  const about = answer?.getAttribute("data-follow");
  if (about && about !== followed) answer?.scrollIntoView({ block: "nearest" });
  followed = about || followed;
}

migrate();
ignoreDoubleTaps();
askWhetherLasting("persisted");
addEventListener("redraw", draw);
addEventListener("storage", draw);
// The next tap takes the notice away, before it can cover what is tapped after that.
addEventListener("click", () => notice === noticeAtTap && tell(""));
addEventListener("click", () => (noticeAtTap = notice ?? undefined), { capture: true });
startLoading();
draw();
