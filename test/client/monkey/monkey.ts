import { setImmediate as turn } from "node:timers/promises";
import { FIGHT_GAP_MS } from "../../../client/input/press-filter.ts";
import { shortLink } from "../../../client/run/message.ts";
import { followLink, openReplay } from "../../../client/screens/navigation/interruptions.ts";
import { saveText } from "../../../client/storage/save-format.ts";
import { writeReplay } from "../../../core/formats/replay/file.ts";
import { remoteEngine } from "../../../core/protocol/engine-api.ts";
import { Engine } from "../../../worker/engine/engine.ts";
import { kernel } from "../../support/kernel.ts";
import { suspend } from "../../support/moments.ts";
import { Player } from "../../support/player.ts";
import { KEYS } from "./keys.ts";

// biome-ignore format: the first is the quickest to draw, and the most often used
const GRIDS = [[80, 24], [81, 25], [105, 24], [48, 38], [58, 49], [160, 45], [240, 68]];
const TEXTS = ["", "crypt", "K7QM-2XPD", "\x1b[31m<b>", "墓地 💀", "#run=AAAA", "#daily", "x".repeat(500)];
const RESULT = { ending: "unfinished", floor: 1, rooms: 0, level: 1, kills: 0, ticks: 0 };
const STEPS_HOME = 40;

/** A random player of the real screens, engine and kernel. Its seed decides all that it does. */
export class Monkey extends Player {
  seen = new Set();
  deepest = 0;
  #tried = new Set();

  constructor(dice, moments) {
    const engine = new Engine(kernel);
    const remote = remoteEngine(async (name, args) => engine[name](...args));
    super({ engine: remote, save: { gold: 900 } });
    Object.assign(this, { engine, dice, moments });
    this.#resize();
    this.#watchStack();
  }

  /** What it will choose, should a screen ask for a file. */
  holdFile(sound: boolean) {
    this.file = new Blob([sound ? saveText({ ...this.store.save, gold: 5000 }) : "banana"]);
  }

  /** One random act, and a moment for the game to answer it. */
  async act() {
    const { below, pick } = this.dice;
    const { game } = this;
    const { input } = game;
    const somewhere = () => ({ x: below(game.grid.cols + 4) - 2, y: below(2 * game.grid.rows + 4) - 2 });
    this.holdFile(below(2) === 0);
    const roll = below(100);
    if (roll < 42) this.tap(pick(KEYS));
    else if (roll < 47) this.down(pick(KEYS), { repeat: below(3) === 0 });
    else if (roll < 76) this.#clickAt(this.#someWords() ?? somewhere(), 0);
    else if (roll < 82) this.#clickAt(somewhere(), below(3));
    else if (roll < 85) input.pointerMove(somewhere());
    else if (roll < 87) input.wheel(somewhere(), below(21) - 10);
    else if (roll < 89) input.loseFocus();
    else if (roll < 91) this.#resize();
    else if (roll < 97) this.field?.onInput?.(pick(TEXTS), 0);
    else if (roll < 99) followLink(game, this.#someLink());
    else await openReplay(game, await this.#someFile());
    await this.pass(pick([0, 17, 50, 150, 150, 400]));
  }

  /** Time goes by for the client, and up to four ticks of it for the engine, as on a slow machine. */
  async pass(ms) {
    const { engine, game } = this;
    this.time += ms;
    for (let tick = 0; tick < Math.min(Math.floor(ms / 16), 4); tick++) engine.tick();
    const frame = engine.frame();
    if (frame) game.receive(frame);
    engine.show(game.view());
    this.seen.add(this.screen);
    await turn();
    await Promise.all([this.store.sync(), this.suspendedRun.sync()]);
  }

  /** Tries the ways out that a screen offers, and returns the screen where that ends. */
  async goHome() {
    for (let step = 0; step < STEPS_HOME; step++) {
      await this.pass(FIGHT_GAP_MS);
      if (this.game.stack.listening?.name === "title") break;
      // Actions and not keys, since the monkey may have bound those anew.
      if (this.screen === "paused") this.#clickAt(this.placeOf("Save and Exit"), 0);
      else this.#take("back");
    }
    return this.screen;
  }

  /** From the title, continues a run that another tab has left late in the game. */
  async dropIn(name) {
    await suspend(this.profile.run, this.moments.get(name), `moment-${this.time}`);
    await this.pass(0);
    this.game.go.resume();
    for (let step = 0; step < 12; step++) await this.pass(400);
  }

  /** Clicks words, which begin with a capital, and takes actions. */
  async walk(steps) {
    for (const step of steps) {
      if (/^[A-Z]/.test(step)) this.#clickAt(this.placeOf(step), 0);
      else this.#take(step);
      for (let nth = 0; nth < 4; nth++) await this.pass(400);
    }
  }

  #take(action) {
    this.game.press(action, { device: "keys", button: action, fights: false });
  }

  #clickAt(place, button) {
    this.game.input.pointerDown(button, place);
    this.game.input.pointerUp(button);
  }

  #someWords() {
    const words = this.game.view().ops.filter(({ op }) => op === "text");
    // Preferring new text reaches the deeper menus much sooner than chance would. The last texts are mostly
    // buttons.
    const nameOf = ({ text }) => `${this.screen} ${text.replace(/\d+/g, "")}`;
    const untried = words.filter((each) => !this.#tried.has(nameOf(each)));
    if (words.length === 0) return null;
    const chosen = this.dice.pick(untried.length > 0 && this.dice.below(2) ? untried : words.slice(-8));
    this.#tried.add(nameOf(chosen));
    return { x: chosen.col + chosen.text.length / 2, y: 2 * chosen.row + 1 };
  }

  #someLink() {
    const link = shortLink(this.game.host.address, {
      spec: this.moments.get("level-up").spec,
      result: RESULT,
    });
    return this.dice.pick([link, link.slice(0, -6), "#daily", "#seed=monkey", this.clipboard]);
  }

  async #someFile() {
    const { spec, segments } = this.moments.get("level-up");
    return this.dice.below(3)
      ? new Blob([await writeReplay({ spec, result: RESULT, segments: segments })])
      : this.file;
  }

  #resize() {
    const [cols, rows] = this.dice.below(4) > 0 ? GRIDS[0] : this.dice.pick(GRIDS);
    this.game.host.terminal.colours = this.dice.pick(["true", "palette"]);
    this.game.resize({ cols, rows });
  }

  #watchStack() {
    const { stack } = this.game;
    const { push, pop, finishFade } = stack;
    let depth = 1;
    stack.push = (screen) => {
      depth++;
      // The codex keeps every page that is followed, so that Back retraces them.
      if (!stack.top.name.startsWith("codex")) this.deepest = Math.max(this.deepest, depth);
      push.call(stack, screen);
    };
    stack.pop = () => {
      if (--depth < 1) throw new Error(`${this.screen} closed the last screen.`);
      pop.call(stack);
    };
    stack.finishFade = () => {
      if (!stack.listening) depth = 1;
      finishFade.call(stack);
    };
  }
}
