import type { Clock, Host } from "../../client/host/host.ts";
import { isAddress } from "../../client/run/address.ts";
import type { Display } from "../terminal/display.ts";
import { browserTerminal } from "./browser-terminal.ts";
import { BROWSER_FILES } from "./files.ts";
import { browserStorage } from "./indexed-db.ts";
import { textFields } from "./text-fields.ts";

const CLOCK: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Closing the sheet without choosing is no failure. */
function share(text: string, url: string): Promise<boolean> {
  return navigator.share({ text, url }).then(
    () => true,
    (error: unknown) => error instanceof DOMException && error.name === "AbortError",
  );
}

export function browserHost(display: Display, parts: Pick<Host, "engine" | "speaker" | "onCrash">): Host {
  return {
    ...parts,
    terminal: browserTerminal(display),
    storage: browserStorage(),
    clock: CLOCK,
    address: location.origin + location.pathname,
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    files: BROWSER_FILES,
    copy,
    share: "share" in navigator ? share : undefined,
    showField: textFields(),
    reload: () => location.reload(),
    forgetLink() {
      if (isAddress(location.hash)) history.replaceState(null, "", location.pathname + location.search);
    },
  };
}
