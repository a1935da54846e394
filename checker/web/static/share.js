// Sharing. A download or the clipboard may be missing, so everything is also shown, to be pressed or selected.

import { actions, button, choices, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { picture } from "./picture.js";
import { Asking } from "./python.js";
import { openPage, redraw, say, setup, tell } from "./state.js";

/** @import {Poster} from "./picture.js" */
/** @import {Ruling} from "./ruling-types.js" */
/** @import {Context, Evening, Screen} from "./types.js" */

const footer = () =>
  say("made-by", { version: setup.version, time: new Date().toLocaleString("sv").slice(0, 16) });

/**
 * @param {Ruling} ruling
 * @param {string} record
 * @param {Context} [table] for notes
 */
export function shareRuling(ruling, record, table) {
  const { tone, headline, details, particulars, steps, sheet } = ruling;
  const moves = steps.some((step) => step.moves) ? steps : [];
  const scores = sheet?.scores.map(({ name, score }) => `${name} ${score}`).join(say("comma")) ?? "";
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
  openShare(poster, [title, lead, ...lines, poster.subtitle].join("\n"), record, table);
}

/**
 * @param {Evening} evening
 * @param {string} record
 */
export function shareStandings({ title, footnotes, table, transfersTitle, transfers, chat }, record) {
  const lines = transfers.length ? [transfersTitle, ...transfers] : [];
  openShare(
    { title, subtitle: footnotes.join(" · "), tone: "", rows: table, lines, footer: footer() },
    chat,
    record,
  );
}

/** @param {string} record */
export function shareRecord(record) {
  openPage({ title: say("export"), draw: () => asText(record, say("export-hint"), "gdylint.txt") });
}

/**
 * @param {Poster} poster
 * @param {string} text
 * @param {string} record
 * @param {Context} [table]
 */
function openShare(poster, text, record, table) {
  const image = picture(poster);
  const asking = new Asking("report");
  /** @type {Record<string, () => Screen>} */
  const forms = {
    picture: () => ({
      body: [h("p.hint", {}, say("press-picture")), h("img.poster", { src: image, alt: text })],
      dock: actions(h("a.button.primary", { href: image, download: "gdylint.png" }, say("download"))),
    }),
    text: () => asText(text, say("press-text")),
    report: () => asReport(asking.about(record, table)),
  };
  let chosen = "picture";
  const choose = (/** @type {string} */ form) => {
    chosen = form;
    redraw();
  };
  function draw() {
    const { body, dock } = forms[chosen]();
    const options = Object.keys(forms).map(
      (form) => /** @type {[string, string]} */ ([form, say(`as-${form}`)]),
    );
    return { body: [choices(say("share"), options, chosen, choose), ...body], dock };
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
 * In a frame the report's links would lead to this page's address, and fill the history that Back goes by.
 * @param {Event} loaded
 */
function keepLinksInside(loaded) {
  const report = /** @type {HTMLIFrameElement} */ (loaded.target).contentWindow;
  report?.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    report.location.replace(`about:srcdoc${link.hash}`);
  });
}

/**
 * @param {ReturnType<Asking<"report">["about"]>} asked
 * @returns {Screen}
 */
function asReport(asked) {
  const html = asked.reply?.html;
  if (!html) return { body: [unanswered(asked)] };
  return {
    body: [h("iframe", { title: say("as-report"), srcdoc: html, onload: keepLinksInside })],
    dock: actions(downloadButton("gdylint.html", html, ".primary")),
  };
}
