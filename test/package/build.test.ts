import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { previewAddress } from "../../scripts/bundle/page-head.ts";

test("the notices name what each part bundles, and no mere tool", () => {
  const [web, cli] = ["web", "cli"].map((part) =>
    readFileSync(`dist/${part}/third-party-notices.txt`, "utf8"),
  );
  for (const name of ["@xterm/xterm", "comlink", "workbox-core", "assemblyscript", "Cryptfall Mono"])
    expect(web).toContain(`=\n${name}`);
  expect(web).toContain("Copyright (c) 2003 by Bitstream");
  expect(cli).toContain("=\nsirv ");
  expect(web).not.toMatch(/=\n(sirv|vitest|typescript) /);
});

test("the preview's address is whole when the site is known, however that is written", () => {
  expect(previewAddress(undefined)).toBe("preview.png");
  for (const ending of ["", "/", "/index.html", "/#daily "])
    expect(previewAddress(`https://example.org/game${ending}`)).toBe("https://example.org/game/preview.png");
  expect(() => previewAddress("example.org")).toThrow("must start with https://");
});
