import { expect, test } from "@playwright/test";
import { GamePage } from "./game.ts";

test.use({ viewport: { width: 640, height: 384 } });

test("the slash that opens the codex's search is not typed into it, nor do a pager's keys act there", async ({
  page,
}) => {
  const game = new GamePage(page);
  await game.open();
  await game.click("Codex");
  await game.reads("INTRO(1)");
  await game.press(["/"], "codex-search");
  await page.keyboard.type("q/j");
  await expect(page.getByLabel("Search the codex")).toHaveValue("q/j");
  await page.getByLabel("Search the codex").fill(" STORY ");
  await game.press(["Enter"], "codex");
  await game.reads("Go down once.");
  await game.press(["q"], "title");
});
