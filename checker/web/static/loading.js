// What the page says of its own loading: Python's progress, a new version, and whether it works offline.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { isLoading, isTooOld, progress, start } from "./python.js";
import { redraw, say, setup } from "./state.js";
import { load, save } from "./store.js";

/** @typedef {"" | "ready" | "failed" | "impossible"} Offline empty while there is nothing to say */

/** @type {Offline} */
let offline = "";
let updated = false;

export function loadingBanners() {
  if (isTooOld) return [h("p.trouble", { role: "alert" }, say("too-old"))];
  const percent = Math.round(100 * progress);
  return [
    isLoading() &&
      h("label.loading", {}, say("loading", { percent }), h("progress", { max: 100, value: percent })),
    updated && button(".link", say("updated"), () => location.reload()),
    offline && !updated && load("offline-said", /** @type {Offline} */ ("")) !== offline && offlineBanner(),
  ];
}

/** It stays until it is tapped, and comes back only with other news. */
function offlineBanner() {
  return button(".link", say(`offline-${offline}`), () => {
    save("offline-said", offline);
    redraw();
  });
}

/** @param {Offline} state */
function report(state) {
  offline = state;
  redraw();
}

/** @param {ServiceWorkerContainer} workers */
async function keepForOffline(workers) {
  const outcome = () => report(workers.controller ? "ready" : "failed");
  try {
    const registration = await workers.register("offline.js", { updateViaCache: "none" });
    if (!registration.installing) await registration.update();
    const installing = registration.installing;
    if (!installing) return report(registration.active || registration.waiting ? "ready" : "failed");
    installing.onstatechange = () => {
      if (installing.state === "activated") report("ready");
      if (installing.state === "redundant") outcome();
    };
  } catch (error) {
    // A browser that forbids it says so; any other error is the network's.
    const isForbidden = error instanceof DOMException && /Security|NotSupported/.test(error.name);
    if (isForbidden) report("impossible");
    else outcome();
  }
}

export function startLoading() {
  if (!setup.downloads) return;
  const workers = navigator.serviceWorker;
  if (workers) {
    const hadOne = Boolean(workers.controller);
    workers.oncontrollerchange = () => {
      updated = hadOne;
      redraw();
    };
  }
  // Only once Python has loaded, so that the first visit does not download it twice at once.
  addEventListener("python-ready", () => (workers ? keepForOffline(workers) : report("impossible")));
  addEventListener("online", () => (offline === "failed" ? keepForOffline(workers) : start()));
  start();
}
