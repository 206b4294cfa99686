/** The player's own disk, through the browser's dialogs. */
export interface Files {
  download(name: string, text: string): void;
  /** Null if the player cancels. */
  pick(): Promise<Blob | null>;
}

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;

export const BROWSER_FILES: Files = {
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  },
  pick: () =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = input.oncancel = () => resolve(input.files?.[0] ?? null);
      input.click();
    }),
};
