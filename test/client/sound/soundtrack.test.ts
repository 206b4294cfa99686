import { expect, test } from "vitest";
import { Soundtrack } from "../../../client/sound/soundtrack.ts";
import { Bot } from "../../../worker/bot/bot.ts";
import { atBoss, atCrack, atUndercroft, simulationAt } from "../../support/places.ts";

/** What the speaker is told while a screen shows this place. */
function heardAt(place, screen = { name: "playing", backdrop: "run", live: true }) {
  const heard = {};
  const soundtrack = new Soundtrack({
    setTheme: (theme) => Object.assign(heard, { theme }),
    setDucked: (ducked) => Object.assign(heard, { ducked }),
    events: (_, listener) => Object.assign(heard, { listener }),
  });
  const simulation = simulationAt(place);
  // A fight begins once the hero has walked in.
  const bot = new Bot(place.spec.seed, "expert");
  while (simulation.tick < 600 && !simulation.status().enemies) simulation.step(bot.play(simulation));
  const status = simulation.status();
  soundtrack.playEvents(status, []);
  soundtrack.follow(screen, false);
  soundtrack.playEvents(status, []);
  return heard;
}

test("the undercroft has its own tune, which a menu lowers, and the floor above keeps the floor's", () => {
  expect(heardAt(atUndercroft())).toMatchObject({ theme: { play: "undercroft" }, ducked: false });
  expect(heardAt(atUndercroft(), { name: "paused", backdrop: "run" }).ducked).toBe(true);
  expect(heardAt(atCrack()).theme).toMatchObject({ play: "floor", floor: 1 });
});

test("the speaker is told which boss is fought, and by which hero", () => {
  expect(heardAt(atBoss("gravedigger", { hero: "bulwark" }))).toMatchObject({
    theme: { play: "floor", floor: 1, mood: "boss", boss: "gravedigger" },
    listener: { hero: "bulwark" },
  });
});
