import { SHOTS } from "../../../core/content/combat/shots.ts";
import type { EventType } from "../../../core/protocol/event.ts";
import { arpeggio, bell, clang, noise, saw, sine, square, triangle } from "../tone.ts";
import { BOSS_FALLS, BOSS_ROARS, BOSS_WINDUPS } from "./bosses.ts";
import { type EffectRow, faint, plain, urgent } from "./effect.ts";
import { DICE } from "./events.ts";
import { PROP_BURSTS, PROP_KICKS, ROOM_CHANGE_EFFECTS } from "./rooms.ts";

/** Spells made of letters. A word is a shot for each letter, so they share one tick of a typewriter. */
const SPELT_SHOTS = SHOTS.rows
  .filter((shot) => "glyphs" in shot)
  .map(({ id }) => id)
  .join(" ");

// biome-ignore format: a table, one sound a row
export const KIND_EFFECTS: Readonly<Partial<Record<EventType, readonly EffectRow[]>>> = {
  swing: [
    ["spear", plain(0.51, noise(600, 0.13, 1, { toHz: 3400, attack: 0.05 }), triangle(200, 0.1, 0.15, { toHz: 420, attack: 0.03 }))],
    ["daggers", faint(0.25, noise(5200, 0.08, 1, { toHz: 2200, attack: 0.012 }))],
    ["hammer", plain(0.58, noise(800, 0.3, 1, { toHz: 130, attack: 0.07 }), sine(110, 0.25, 0.15, { toHz: 55, attack: 0.06 }))],
    ["crossbow", plain(0.25, saw(196, 0.16, 1, { toHz: 147, bright: 12 }), noise(2600, 0.03, 1.5))],
  ],
  sweep: [
    ["hammer", plain(0.25, triangle(110, 0.4, 1, { toHz: 30 }), noise(500, 0.4, 2.2, { toHz: 90 }))],
  ],
  special: [
    ["parry", plain(0.13, clang(880, 0.2, 1), noise(4000, 0.1, 0.8, { toHz: 7000, attack: 0.03 }))],
    ["throw", plain(0.45, noise(1400, 0.12, 1, { toHz: 500, attack: 0.05 }))],
    ["mark", faint(0.1, sine(1865, 0.08, 1, { toHz: 2489 }))],
    ["leap", plain(0.2, triangle(130, 0.3, 1, { toHz: 390, attack: 0.04 }), noise(400, 0.2, 1, { toHz: 1400, attack: 0.08 }))],
    ["charge", plain(0.12, saw(110, 0.12, 1, { toHz: 440, attack: 0.5, bright: 7 }))],
    ["peal", plain(0.15, arpeggio(sine(1760, 0.1, 1), 0.04, [0, 2, 0, 2]), noise(900, 0.1, 1, { toHz: 3000, attack: 0.1 }))],
  ],
  release: [
    ["peal", urgent(0.17, [880, 659, 554, 440].flatMap((hz, nth) => bell(hz, 1.1, 1, { delay: 0.08 * nth })))],
    ["throw", plain(0.42, noise(700, 0.25, 1, { toHz: 4200, attack: 0.02 }), sine(520, 0.22, 0.2, { toHz: 260 }))],
    ["mark", plain(0.3, noise(6000, 0.1, 1, { toHz: 2400 }), sine(1245, 0.12, 0.3, { toHz: 622 }))],
    ["leap", urgent(0.32, sine(90, 0.55, 1, { toHz: 28 }), noise(700, 0.5, 2.4, { toHz: 70 }))],
    ["charge", urgent(0.34, saw(147, 0.3, 1, { toHz: 55, bright: 14 }), noise(5000, 0.3, 1.4, { toHz: 900 }))],
  ],
  dash: [
    ["winded", plain(0.7, noise(700, 0.2, 1, { toHz: 250, attack: 0.04 }))],
    ["shield", plain(0.17, clang(262, 0.3, 1), triangle(130, 0.14, 1, { toHz: 80 }), noise(1500, 0.08, 1.2, { toHz: 3500 }))],
    ["shield-winded", plain(0.3, triangle(175, 0.14, 1, { toHz: 100 }), noise(600, 0.2, 1, { toHz: 250, attack: 0.03 }))],
  ],
  dodge: [
    ["parry", urgent(0.22, clang(1175, 0.6, 1), clang(1760, 0.4, 0.5), noise(5000, 0.06, 1))],
  ],
  hit: [
    ["spear crossbow", plain(0.29, triangle(380, 0.13, 1, { toHz: 90 }), noise(3000, 0.07, 1.2, { toHz: 1000 }))],
    ["daggers", plain(0.34, triangle(520, 0.08, 1, { toHz: 170 }), noise(3800, 0.06, 1))],
    ["hammer coffin-nail last-nail", plain(0.25, triangle(170, 0.3, 1, { toHz: 38 }), noise(800, 0.18, 2, { toHz: 200 }))],
    ["grave-light bone-shards wisp-lantern censer storm-bell dawn-lance ossuary-storm wild-hunt pyre-censer doom-knell", faint(0.16, triangle(440, 0.08, 1, { toHz: 180 }), noise(2200, 0.04, 1))],
    ["poison", faint(0.081, arpeggio(sine(260, 0.06, 1, { toHz: 560 }), 0.05, [0, 4]))],
    ["burn", faint(0.19, arpeggio(noise(3200, 0.04, 1), 0.035, [0, -7, 3]))],
  ],
  shoot: [
    ["hex lurker pounce", plain(0.12, arpeggio(triangle(466, 0.3, 1, { toHz: 233, attack: 0.02 }), 0, [0, 0.6, 6]))],
    ["bone", plain(0.28, arpeggio(triangle(700, 0.06, 1, { toHz: 520 }), 0.045, [0, -3, -6]), noise(1200, 0.15, 0.6))],
    ["arrow", plain(0.36, saw(262, 0.1, 0.6, { toHz: 208, bright: 9 }), noise(4200, 0.2, 1, { toHz: 1800, attack: 0.02 }))],
    ["dart", plain(0.58, noise(2000, 0.1, 1, { toHz: 6000, attack: 0.01 }), sine(1300, 0.07, 0.3, { toHz: 2000 }))],
    ["spore", plain(0.28, sine(170, 0.12, 1, { toHz: 480 }), noise(700, 0.28, 1.2, { attack: 0.03 }))],
    ["icicle", plain(0.12, arpeggio(sine(2637, 0.2, 1, { toHz: 2300 }), 0.03, [0, -5, -9]))],
    ["ember", plain(0.33, noise(350, 0.3, 3, { toHz: 1600, attack: 0.03 }), saw(110, 0.2, 0.4, { bright: 6 }))],
    ["slash moon shade lance javelin javelin-back", faint(0.22, noise(1800, 0.18, 1, { toHz: 5500, attack: 0.02 }), sine(990, 0.15, 0.2, { toHz: 1480 }))],
    ["shard long-shard splinter knife marker rib spurs rime quake", faint(0.28, arpeggio(noise(3000, 0.035, 1), 0.02, [0, 4, -3]))],
    ["wisp gnat skull fire-skull orb mote static fumes hawk", faint(0.068, sine(620, 0.25, 1, { toHz: 1240, attack: 0.05 }))],
    ["stake", plain(0.34, square(165, 0.14, 0.6, { toHz: 70, bright: 8 }), noise(1600, 0.14, 1.2, { toHz: 3200 }))],
    ["bolt broadhead heavy-bolt keg fireball flames", faint(0.21, noise(4500, 0.15, 1, { toHz: 1600, attack: 0.015 }))],
    ["letter", plain(0.2, square(988, 0.06, 0.8, { bright: 5 }), noise(2600, 0.025, 2), triangle(220, 0.07, 1, { toHz: 140 }))],
    ["returned", faint(0.1, triangle(1320, 0.14, 1, { toHz: 1980 }))],
    [SPELT_SHOTS, faint(0.17, noise(3400, 0.02, 1.5), triangle(620, 0.05, 0.8, { toHz: 410 }))],
  ],
  beam: [
    ["live-wire garrotte", faint(0.115, saw(120, 0.15, 1, { attack: 0.02, bright: 14 }), noise(5000, 0.05, 0.6))],
  ],
  rise: [
    ["reflection", faint(0.035, arpeggio(sine(1568, 0.3, 1, { attack: 0.05 }), 0.03, [0, 0.2, 7]))],
  ],
  nip: [
    ["reflection", faint(0.17, noise(5600, 0.12, 1, { toHz: 2400, attack: 0.02, delay: 0.04 }), sine(2093, 0.1, 0.15, { delay: 0.04 }))],
  ],
  crumble: [
    ["reflection", faint(0.058, arpeggio(sine(3136, 0.12, 1), 0.035, [0, -5, -2, -9]), noise(6500, 0.1, 0.8))],
  ],
  luck: [
    ["won", urgent(0.2, DICE, arpeggio(square(784, 0.3, 1, { delay: 0.3, bright: 5 }), 0.08, [0, 4, 7, 12]))],
    ["lost", urgent(0.4, DICE, arpeggio(saw(311, 0.25, 1, { delay: 0.3, attack: 0.02, bright: 5 }), 0.2, [0, -1]), saw(277, 0.8, 1, { toHz: 233, delay: 0.7, attack: 0.02, bright: 5 }))],
  ],
  kick: PROP_KICKS,
  shatter: PROP_BURSTS,
  change: ROOM_CHANGE_EFFECTS,
  spawn: BOSS_ROARS,
  phase: BOSS_ROARS,
  windup: BOSS_WINDUPS,
  strike: [
    ["circle", plain(0.23, triangle(140, 0.4, 1, { toHz: 34 }), noise(600, 0.35, 2.5, { toHz: 110 }))],
    ["lane", plain(0.48, noise(300, 0.3, 2, { toHz: 1500, attack: 0.04 }), saw(82, 0.25, 0.3, { toHz: 123, bright: 7 }))],
  ],
  kill: [
    ["skeleton archer bomber",
      plain(0.24, arpeggio(triangle(880, 0.06, 1, { toHz: 620 }), 0.042, [0, -5, 2, -8, -3, -12]), noise(2200, 0.16, 1.2))],
    ["slime slimelet spore-cap grave-worm",
      plain(0.22, arpeggio(sine(170, 0.1, 1, { toHz: 520 }), 0.055, [5, 0, -4]), noise(1100, 0.22, 1.4, { toHz: 220 }))],
    ["ghost-mage necromancer acolyte wraith watcher",
      plain(0.096, arpeggio(sine(880, 0.6, 1, { toHz: 247, attack: 0.03 }), 0, [0, 0.5]), noise(2600, 0.5, 0.8, { toHz: 600, attack: 0.06 }))],
    ["shield-bearer", plain(0.14, clang(311, 0.5, 1), arpeggio(noise(2600, 0.06, 1.4), 0.08, [0, -3, -7]))],
    ["frost-golem", plain(0.18, arpeggio(sine(2349, 0.25, 0.5), 0.04, [0, -4, 3, -9, -2]), triangle(150, 0.3, 1, { toHz: 45 }), noise(5000, 0.3, 0.7))],
    ["ember-skull", plain(0.25, noise(900, 0.45, 2, { toHz: 5000 }), triangle(330, 0.15, 0.7, { toHz: 80 }))],
    ["tomb-boar", plain(0.17, arpeggio(saw(175, 0.4, 1, { toHz: 58, attack: 0.02, bright: 10 }), 0, [0, 2]), noise(500, 0.25, 2))],
    ["bat", plain(0.25, arpeggio(triangle(2400, 0.09, 1, { toHz: 1300 }), 0.07, [0, -3]), noise(900, 0.1, 1.2))],
    ...BOSS_FALLS,
  ],
};
