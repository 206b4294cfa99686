import { expect, test } from "@playwright/test";
import { DAY_MS, dailyPlan } from "../../client/career/plan.ts";
import { dateText, shortLink } from "../../client/run/message.ts";
import { resultText } from "../../client/run/terms.ts";
import { specOf } from "../../core/protocol/run.ts";
import { GamePage } from "./game.ts";

const SEED = "YHDR-A9QQ";

test("an address opens its seed whatever a chat has added, or asks which is meant", async ({ page }) => {
  const game = new GamePage(page);
  for (const added of [".", ")", "?utm_source=chat", " have fun", ">", "”"]) {
    await game.open(`#seed=${SEED}${added}`);
    await game.reads(`Seed ${SEED}`);
  }
  await game.open("#seed=hello.");
  await game.reads("Which Seed Is Meant?");
  expect(game.errors).toEqual([]);
});

test("Enter Seed's one-line field takes a wrapped mail, and a result pasted whole", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const result = { ending: "death", floor: 2, rooms: 9, level: 4, kills: 30, ticks: 9000 };
  const shared = { spec: specOf(SEED), origin: { kind: "own" }, result };
  const game = new GamePage(page);
  for (const [text, screen] of [
    ["> try https://example.org/#seed=YH\r\n> DR-A9QQ.", "weapon-select"],
    [`${resultText(shared)}\n${shortLink("https://example.org/", shared)}`, "challenge"],
  ]) {
    await game.open();
    await game.click("Enter Seed");
    await expect(page.getByLabel("Seed")).toBeFocused();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await game.press(["ControlOrMeta+V", "Enter"], screen);
    await game.reads(SEED);
  }
});

test("the daily card turns over at midnight, and starts the new day's run", async ({ page }) => {
  await page.addInitScript(
    (now) => {
      window.now = now;
      Date.now = () => window.now;
    },
    22_001 * DAY_MS - 8000,
  );
  const game = new GamePage(page);
  await game.open("#daily");
  await game.reads(dateText(22_000));
  await page.evaluate(() => (window.now += 18_000));
  await game.reads(dateText(22_001));
  await game.press(["Enter"], "legendary");
  expect((await game.inspect()).run.seed).toBe(dailyPlan(22_001).spec.seed);
});
