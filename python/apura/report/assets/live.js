"use strict";

const REFRESH_MS = 3000;
// A watcher writes its status every few seconds, so this much silence means that it has hung.
const SILENCE_MS = 120000;
let heardAt = Date.now();

/** Make `shown` like `fresh`, touching only what differs, so that scroll and selection stay. */
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  if (shown.nodeName !== fresh.nodeName) return shown.replaceWith(fresh);
  if (shown.nodeType !== Node.ELEMENT_NODE) return void (shown.nodeValue = fresh.nodeValue);
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const [before, after] = [[...shown.childNodes], [...fresh.childNodes]];
  after.forEach((node, at) => (before[at] ? patch(before[at], node) : shown.append(node)));
  before.slice(after.length).forEach((node) => node.remove());
}

async function refresh() {
  const shown = document.getElementById("night");
  let isReachable = true;
  try {
    const response = await fetch(location.pathname, { signal: AbortSignal.timeout(10000) });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    // Another night may now be served here, and a rehearsal's banner must come and go with it.
    if (response.ok && fresh.title !== document.title) location.reload();
    const night = fresh.getElementById("night");
    if (fresh.title === document.title && night.dataset.written !== shown.dataset.written) {
      heardAt = Date.now();
    }
    if (fresh.title === document.title) patch(shown, night);
    isReachable = response.ok;
  } catch {
    isReachable = false;
  }
  const isHeard = isReachable && Date.now() - heardAt < SILENCE_MS;
  // A complete count stays true after its watcher has stopped.
  document.getElementById("offline").hidden = isHeard || "complete" in shown.dataset;
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
