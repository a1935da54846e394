// Sharing. A download or the clipboard may be missing, so everything is also shown, to be pressed or selected.

import { actions, button, choices, panel, row, toggle, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { about, begin, timeText } from "./evenings.js";
import { eveningText } from "./games.js";
import { picture } from "./picture.js";
import { Asking } from "./python.js";
import { postsTransfers } from "./standings.js";
import { change, openPage, redraw, say, setup, tell } from "./state.js";

/** @import {Poster} from "./picture.js" */
/** @import {Ruling} from "./ruling-types.js" */
/** @import {Child, Context, Evening, Screen} from "./types.js" */

const footer = () => say("made-by", { version: setup.version, time: timeText().slice(0, 16) });

/**
 * @param {Ruling} ruling
 * @param {string} record
 * @param {Context} [table] for notes
 */
export function shareRuling(ruling, record, table) {
  const { tone, headline, details, particulars, steps, sheet } = ruling;
  const moves = steps.some((step) => step.moves) ? steps : [];
  const scores = sheet?.scores.map(({ name, score }) => `${name}\u200e ${score}`).join(say("comma")) ?? "";
  const onlyScore = sheet && !moves.length && tone === "scored";
  const title = onlyScore ? sheet.title : say(`tone-${tone}`);
  const lead = onlyScore ? scores : headline;
  const lines = [
    ...(onlyScore ? [] : details),
    ...moves.map((step) => `${step.foul ? "✗" : "·"} ${step.text}`),
    ...(sheet ? [...(onlyScore ? [] : [sheet.title, scores]), ...sheet.hands, ...sheet.steps] : []),
    ...particulars.slice(1),
  ];
  const poster = {
    title,
    subtitle: particulars[0] ?? "",
    tone: onlyScore ? "" : tone,
    lead,
    lines,
    footer: footer(),
  };
  const text = [title, lead, ...lines, poster.subtitle].join("\n");
  openShare(() => ({ poster, text }), record, table);
}

/**
 * @param {Evening} evening
 * @param {string} record
 */
export function shareStandings(evening, record) {
  const { title, footnotes, table, transfersTitle, transfers } = evening;
  const heading = { title, subtitle: [about().date, ...footnotes].join(" · "), tone: "", footer: footer() };
  function shared() {
    const on = postsTransfers();
    const lines = on && transfers.length ? [transfersTitle, ...transfers] : [];
    const label = say("post-transfers");
    return {
      poster: { ...heading, rows: table, lines },
      text: on ? evening.chat : evening.chatWithoutTransfers,
      request: { transfers: on, date: about().date },
      option: panel(
        "",
        row(
          label,
          toggle(label, on, (on) => change("transfers", on)),
        ),
      ),
    };
  }
  openShare(shared, record);
}

/** @param {string} record */
export function shareRecord(record) {
  const fileName = `gdylint-${about().date}.txt`;
  openPage({ title: say("export"), draw: () => asText(record, say("export-hint"), fileName) });
}

/** This phone's games, as a message for the organiser to paste. */
export function shareGames() {
  const asking = new Asking("message");
  begin();
  const mark = about().mark;
  let [record, sent] = ["", ""];
  function draw() {
    if (record !== eveningText()) [record, sent] = [eveningText(), timeText()];
    const asked = asking.about(record, undefined, { mark, sent, date: about().date });
    return asked.reply && !asked.stale
      ? asText(asked.reply.text, say("send-hint"))
      : { body: [unanswered(asked)] };
  }
  openPage({ title: say("send-games"), draw });
}

/**
 * @param {() => {poster: Poster, text: string, request?: Record<string, unknown>, option?: Child}} shared
 * @param {string} record
 * @param {Context} [table]
 */
function openShare(shared, record, table) {
  const asking = new Asking("report");
  let drawn = { poster: "", image: "" };
  /** @type {Record<string, (now: ReturnType<typeof shared>) => Screen>} */
  const forms = {
    picture: ({ poster, text }) => {
      if (drawn.poster !== JSON.stringify(poster))
        drawn = { poster: JSON.stringify(poster), image: picture(poster) };
      return {
        body: [h("p.hint", {}, say("press-picture")), h("img.poster", { src: drawn.image, alt: text })],
        dock: actions(h("a.button.primary", { href: drawn.image, download: "gdylint.png" }, say("download"))),
      };
    },
    text: ({ text }) => asText(text, say("press-text")),
    report: ({ request }) => asReport(asking.about(record, table, request)),
  };
  let chosen = "picture";
  const choose = (/** @type {string} */ form) => {
    chosen = form;
    redraw();
  };
  function draw() {
    const now = shared();
    const { body, dock } = forms[chosen](now);
    const options = Object.keys(forms).map(
      (form) => /** @type {[string, string]} */ ([form, say(`as-${form}`)]),
    );
    return { body: [choices(say("share"), options, chosen, choose), now.option, ...body], dock };
  }
  openPage({ title: say("share"), draw });
}

/**
 * @param {string} name
 * @param {string} text
 */
function downloadButton(name, text, classes = "") {
  return button(classes, say("download"), () => {
    // With the mark, Notepad and Excel take it for UTF-8.
    const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    tell(say("download-hint"));
  });
}

/**
 * @param {string} text
 * @param {string} hint
 * @returns {Screen}
 */
function asText(text, hint, fileName = "") {
  function copy() {
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.getElementById("shared-text")));
    // Unlike the clipboard API, this works over plain http.
    tell(say(document.execCommand("copy") ? "copied" : "copy-yourself"));
  }
  return {
    body: [h("p.hint", {}, hint), h("pre.panel", { id: "shared-text" }, text)],
    dock: actions(fileName && downloadButton(fileName, text), button(".primary", say("copy"), copy)),
  };
}

/**
 * In a frame the report's links would lead to this page's address. And the frame shares this page's history:
 * a link would add a step to it, and the report's own way back would take one, which closes Share.
 * @param {Event} loaded
 */
function keepLinksInside(loaded) {
  const report = /** @type {HTMLIFrameElement} */ (loaded.target).contentWindow;
  const follow = (/** @type {Event} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || !report) return;
    event.preventDefault();
    event.stopPropagation();
    if (link.hash === report.location.hash) report.location.replace("about:srcdoc#");
    report.location.replace(`about:srcdoc${link.hash}`);
  };
  report?.addEventListener("click", follow, { capture: true });
}

/**
 * @param {ReturnType<Asking<"report">["about"]>} asked
 * @returns {Screen}
 */
function asReport(asked) {
  const html = !asked.stale && asked.reply?.html;
  if (!html) return { body: [unanswered(asked)] };
  return {
    body: [h("iframe", { title: say("as-report"), srcdoc: html, onload: keepLinksInside })],
    dock: actions(downloadButton("gdylint.html", html, ".primary")),
  };
}
