import type { Files } from "../../client/host/host.ts";
import { renderInWorker } from "./clip-worker.ts";

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;
/** By a file's ending. A phone offers its photo library only for a file that is called an image. */
const TYPES: Readonly<Record<string, string>> = {
  json: "application/json",
  gif: "image/gif",
  png: "image/png",
};

export const BROWSER_FILES: Files = {
  async save(name, content) {
    const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
    return name;
  },
  renderClip: renderInWorker,
  chooser: () =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      input.onchange = input.oncancel = () => {
        input.remove();
        resolve(input.files?.[0] ?? null);
      };
      // An input outside the document can be collected as garbage while its dialog is open.
      document.body.append(input);
      input.click();
    }),
};
