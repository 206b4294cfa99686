// The page's entry point. It switches to a newer version only before the game starts, and only if no other tab is
// playing, so an update never interrupts a run or removes files that one needs.

/** How long a start waits for an update. One that takes longer is ready for the next start. */
const UPDATE_WAIT_MS = 1500;
/** Time for the page that was just reloaded to let go of its lock. */
const LOCK_WAIT_MS = 300;
const SCOPE = new URL(".", location.href).href;
/** Every running game shares this lock, and a change of version needs it exclusively. */
const VERSION_LOCK = `cryptfall-version ${SCOPE}`;

function next(target: EventTarget, event: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
}

async function download(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.update();
  if (registration.installing) await next(registration.installing, "statechange");
}

async function applyUpdate(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.getRegistration();
  if (!registration) return;
  const timeout = new Promise((resolve) => setTimeout(resolve, UPDATE_WAIT_MS));
  // The download fails when offline, which is no reason not to play.
  await Promise.race([download(registration).catch(() => {}), timeout]);
  if (!registration.waiting) return;
  await navigator.locks.request(VERSION_LOCK, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, async () => {
    const { waiting } = registration;
    if (!waiting) return;
    waiting.postMessage({ type: "SKIP_WAITING" });
    while (!["activated", "redundant"].includes(waiting.state)) await next(waiting, "statechange");
  });
}

function holdVersion(): Promise<void> {
  return new Promise((resolve, reject) => {
    const untilThePageCloses = (): Promise<never> => new Promise(() => resolve());
    navigator.locks.request(VERSION_LOCK, { mode: "shared" }, untilThePageCloses).catch(reject);
  });
}

/** Whether this page or another changed the version after this one was loaded. */
async function isOutdated(): Promise<boolean> {
  const workers = navigator.serviceWorker;
  const loadedFrom = workers.controller;
  // This fails while another tab is playing, and the update then keeps waiting.
  if (loadedFrom) await applyUpdate(workers).catch(() => {});
  await holdVersion();
  return loadedFrom !== null && workers.controller !== loadedFrom;
}

async function storeForOffline(): Promise<void> {
  await navigator.serviceWorker.register("./sw.js");
  await navigator.serviceWorker.ready;
  // The address without its last slash is outside any scope that the worker may have. Hosts redirect it
  // permanently, and once the browser has seen that redirect it follows it offline too.
  if (new URL(SCOPE).pathname !== "/") await fetch(SCOPE.slice(0, -1));
}

async function start(): Promise<void> {
  // Plain HTTP has no service workers, and denied storage refuses them. Both steps then fail, and the game plays online.
  if (import.meta.env.PROD && (await isOutdated().catch(() => false))) return location.reload();
  const game = await (await import("./main.ts")).started;
  document.getElementById("loading")?.remove();
  // The service worker fetches every file, and would slow down those that the player is waiting for.
  await game?.fetched;
  if (import.meta.env.PROD) storeForOffline().catch(() => {});
}

start().catch((error: unknown) => {
  const words = document.getElementById("loading-words");
  if (words) words.textContent = `Cryptfall could not be loaded. Reload to try again. (${String(error)})`;
});
