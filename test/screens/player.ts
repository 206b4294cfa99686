import "fake-indexeddb/auto";
import { createStore } from "idb-keyval";
import { Game } from "../../web/game.ts";
import { SaveStore } from "../../web/storage/store.ts";
import { RELEASED } from "../../worker/contract/input.ts";
import { buildOf } from "../progression/samples.ts";

let databases = 0;

export function statusOf(rest = {}) {
  const room = (id, col, kind) => ({
    id,
    col,
    row: 0,
    kind,
    visited: id < 2,
    spent: id < 1,
    exits: id ? [] : [1],
  });
  // biome-ignore format: one group a line
  return {
    tick: 600, floor: 1, room: 1, doors: [], enemies: 0, x: 0, y: 0,
    hearts: 4, maxHearts: 5, mend: 40, shield: 0, dashes: 1, maxDashes: 1, dashRecharge: 0,
    level: 2, xp: 3, nextXp: 21, gold: 37, bankable: 12, build: buildOf(),
    map: [room(0, 0, "start"), room(1, 1, "combat"), room(2, 2, "boss")],
    tally: { kills: 6, damageDealt: 2400, damageTaken: 1, roomsCleared: 1, goldEarned: 12, killedBy: null, floors: [] },
    wave: { number: 1, of: 3 }, boss: null, prompt: null, outcome: null,
    ...rest,
  };
}

/** Someone at the real screens, with a clock of their own and a worker that only takes notes. */
export class Player {
  time = 0;
  worker = { paused: true, controls: RELEASED, grants: [], runs: [], shows: 0 };
  downloads = [];
  file = null;

  constructor({
    grid = { cols: 160, rows: 45 },
    save = null,
    database = createStore(`db${databases++}`, "saves"),
  } = {}) {
    const { worker } = this;
    const engine = {
      show: () => worker.shows++,
      startRun: (_, spec) => worker.runs.push(spec),
      stopRun: () => {},
      setPaused: (paused) => Object.assign(worker, { paused, controls: RELEASED }),
      setControls: (controls) => Object.assign(worker, { controls }),
      grant: async (grant) => worker.grants.push(grant) > 0,
    };
    const files = { download: (_, text) => this.downloads.push(text), pick: async () => this.file };
    this.store = new SaveStore(database, () => {});
    if (save) this.store.change((old) => ({ ...old, ...save }));
    this.game = new Game(engine, this.store, files, () => this.time);
    this.game.grid = grid;
    this.wait(500);
  }

  get screen() {
    return this.game.stack.top.name;
  }

  get words() {
    return this.game
      .view()
      .ops.flatMap((op) => (op.op === "text" ? [op.text.trim()] : []))
      .join(" ");
  }

  wait(ms) {
    for (let left = ms; left > 0; left -= 50) {
      this.time += Math.min(left, 50);
      this.game.view();
    }
    return this;
  }

  down(code, rest = {}) {
    return this.game.input.keyDown({
      code,
      repeat: false,
      ctrlKey: false,
      metaKey: false,
      altKey: false,
      ...rest,
    });
  }

  tap(code) {
    this.down(code);
    this.game.input.keyUp(code);
    return this;
  }

  /** Taps each key, and lets the screen settle after it. */
  keys(...codes) {
    for (const code of codes) this.tap(code).wait(500);
    return this;
  }

  placeOf(words) {
    const { col, row } = this.game.view().ops.findLast((op) => op.op === "text" && op.text.includes(words));
    return { x: col + 0.5, y: row * 2 + 1 };
  }

  click(words) {
    this.game.input.pointerDown(0, this.placeOf(words));
    this.game.input.pointerUp(0);
    return this.wait(500);
  }

  see(status = {}) {
    this.game.take({ run: this.worker.runs.length, status: statusOf(status) });
    this.game.view();
    return this;
  }

  startRun(status) {
    return this.keys("Enter", "Enter").see(status);
  }
}
