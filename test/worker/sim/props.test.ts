import { expect, test } from "vitest";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { addProp } from "../../../worker/sim/room/props.ts";
import { inSubpixels } from "../../../worker/sim/world.ts";
import { arena, EAST, hall, LEAST_TELEGRAPH } from "./arena.ts";

/** The prop stands just east of the hero. */
function withProp(kind, row = "....@.......a.......", options = {}) {
  const fight = arena(hall(row), options);
  addProp(fight.world, kind, inSubpixels({ x: fight.at.x + 11, y: fight.at.y }));
  return fight;
}

test.each(PROPS.ids)("a struck %s slides to a far enemy, hurts it and not the hero, and is gone", (id) => {
  const fight = withProp(id).attack(EAST).play(150);
  expect([
    fight.damageBy(id) > 0,
    fight.count("hurt"),
    fight.picture.props,
    fight.status.tally.deeds[`broke:${id}`],
  ]).toEqual([true, 0, [], 1]);
});

test.each([...WEAPONS.ids.map((weapon) => ({ weapon })), { hero: "keeper" }])(
  "a prop can be struck with %o",
  (loadout) => {
    expect(withProp("urn", undefined, loadout).attack(EAST).play(5).count("kick")).toBe(1);
  },
);

test("a dash sends one sliding, walking only nudges it, and relics leave it alone", () => {
  const relics = ["grave-light", "censer", "bone-shards"].map((id) => ({ id, level: 9 }));
  const kicks = [
    withProp("urn").dash(EAST),
    withProp("urn").play(20, { move: EAST }),
    withProp("urn", "....@..a.", { build: { relics } }).play(300, { aim: EAST }),
  ];
  expect(kicks.map((fight) => fight.count("kick"))).toEqual([1, 0, 0]);
});

test("an urn stuns", () => {
  expect(withProp("urn").attack(EAST).play(40).count("stagger")).toBe(1);
});

test("a keg that stops near the hero is telegraphed, hurts him too, and sets off another", () => {
  const fight = withProp("powder-keg", "....@..a.......");
  addProp(fight.world, "powder-keg", inSubpixels({ x: fight.at.x + 18, y: fight.at.y + 16 }));
  fight.attack(EAST).until(() => fight.picture.warnings.length > 0);
  expect(fight.picture.warnings[0].lasts).toBeGreaterThanOrEqual(LEAST_TELEGRAPH);
  expect([fight.play(200).count("hurt", "powder-keg"), fight.count("shatter")]).toEqual([1, 2]);
});

test("oil goes on burning an enemy that stands in it", () => {
  expect(withProp("oil-jar").attack(EAST).play(300).count("hit", "blaze")).toBeGreaterThan(4);
});

test("a keg keeps its worth on a deep floor, and against a boss", () => {
  const share = (kind, floor) => {
    const fight = withProp("powder-keg", undefined, { kinds: { a: kind }, floor })
      .attack(EAST)
      .play(150);
    return Math.round((100 * 100 * fight.damageTo("a")) / fight.enemies.a.maxHealth);
  };
  expect([share("skeleton", 5), share("great-bellows", 3)]).toEqual([100, 4]);
});
