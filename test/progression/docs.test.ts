import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLAYING_DOC, withTables } from "../../scripts/docs.ts";

test("the tables of docs/playing.md are today's; if not, run npx tsx scripts/docs.ts", () => {
  const page = readFileSync(PLAYING_DOC, "utf8").replaceAll("\r\n", "\n");
  expect(page).toBe(withTables(page));
  expect(withTables(page.replace("| Sword", "| Stale"))).not.toContain("Stale");
});
