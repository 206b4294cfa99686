import { createStore } from "idb-keyval";
import { SaveStore } from "./store.ts";

/** A database that another tab blocks never answers; the title must not wait for it. */
const PATIENCE_MS = 2000;

/** The browser's save, kept in step with other tabs. */
export async function openSaveStore(): Promise<SaveStore> {
  const tabs = new BroadcastChannel("cryptfall-save");
  let asked = false;
  const store = new SaveStore(createStore("cryptfall", "saves"), () => {
    tabs.postMessage("changed");
    // Firefox asks the player, so wait until a run has left something worth keeping.
    if (asked || store.save.career.runs === 0) return;
    asked = true;
    navigator.storage?.persist?.().catch(() => false);
  });
  tabs.onmessage = () => void store.sync();
  await Promise.race([store.sync(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return store;
}
