// The page's side of playing offline and of updates. The other is workers/service-worker.js.

import { SITE } from "./release.js";
import { cutLoose } from "./worker.js";

/**
 * Calls neither function where the browser allows no service worker.
 * @param {object} listener
 * @param {() => void} listener.onReady the whole game is stored on this device
 * @param {(apply: () => void) => void} listener.onUpdate so is a new release, which `apply` opens
 */
export function keepOffline({ onReady, onUpdate }) {
  let ready = false;
  /** @type {WeakSet<ServiceWorker>} */
  const offered = new WeakSet();

  /** @param {ServiceWorkerRegistration} registration */
  function offerUpdate(registration) {
    const { waiting, active } = registration;
    if (!waiting || !active || offered.has(waiting)) return;
    offered.add(waiting);
    onUpdate(() => applyUpdate(registration));
  }

  async function register() {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
    registration.onupdatefound = () =>
      registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.onupdatefound(new Event("updatefound"));
    offerUpdate(registration);
    if (!ready) {
      await confirmStored(registration);
      if (!(await cutLoose())) throw new Error("Python could not read the offline copy.");
      if (!ready) onReady();
      ready = true;
    }
    return registration;
  }

  // A failure here means no connection or no storage. The game plays on, and tries again later:
  // an installed app can stay open for weeks.
  register().catch(() => {});
  const retry = () => {
    if (document.hidden) return;
    register()
      .then((registration) => registration.update())
      .catch(() => {});
  };
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);
}

/**
 * Resolves once the service worker has found every file in its cache.
 * @param {ServiceWorkerRegistration} registration
 */
async function confirmStored(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) throw new Error("The service worker could not be installed.");
  await activated(worker);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("confirm", [port2]);
  await new Promise((resolve, reject) => {
    port1.onmessage = ({ data: stored }) => (stored ? resolve : reject)(undefined);
  });
}

/** @param {ServiceWorkerRegistration} registration */
async function applyUpdate({ waiting }) {
  // None is waiting if another tab has applied it already.
  if (waiting) {
    waiting.postMessage("activate");
    await activated(waiting).catch(() => {}); // If a newer one overtook it, that is offered next.
  }
  location.reload();
}

/** @param {ServiceWorker} worker */
function activated(worker) {
  return new Promise((resolve, reject) => {
    const check = () => {
      if (worker.state === "activated") resolve(undefined);
      if (worker.state === "redundant") reject(new Error("The service worker was discarded."));
    };
    worker.addEventListener("statechange", check);
    check();
  });
}
