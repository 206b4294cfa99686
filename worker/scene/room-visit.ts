import type { GameEvent } from "../../core/protocol/event.ts";
import type { Picture } from "../../core/protocol/picture.ts";
import { Crowding } from "./crowding.ts";
import type { VisualEffects } from "./effects/visual-effects.ts";
import { layGround } from "./room/ground.ts";
import { Props } from "./room/props.ts";
import { RoomTiles } from "./room/room-tiles.ts";
import { TerminalAttacks } from "./text/attacks/terminal-attacks.ts";
import { Draught } from "./text/draught.ts";
import type { LooseLetters } from "./text/loose-letters.ts";
import type { PropHints } from "./words/prop-hints.ts";
import { RoomWords } from "./words/room-words.ts";

/** The parts of the scene that last for one stay in a room. */
export class RoomVisit {
  readonly roomTiles: RoomTiles;
  readonly props: Props;
  readonly words: RoomWords;
  readonly attacks = new TerminalAttacks();
  readonly crowding = new Crowding();
  readonly draught = new Draught();
  /** On the clock of the visual effects. */
  readonly enteredAt: number;
  readonly #letters: LooseLetters;

  /** Lays the room's ground, and clears the last room's effects. */
  constructor(vfx: VisualEffects, picture: Picture, propHints: PropHints, enteredAt: number) {
    this.roomTiles = new RoomTiles(picture.room);
    vfx.clear();
    layGround(vfx.canvas, this.roomTiles);
    this.props = new Props(vfx.canvas, this.roomTiles);
    this.words = new RoomWords(propHints);
    this.enteredAt = enteredAt;
    this.#letters = vfx.letters;
    this.attacks.observe(picture, vfx.letters);
  }

  observe(picture: Picture, events: readonly GameEvent[]): void {
    this.attacks.observe(picture, this.#letters);
    this.props.step(picture.sealed);
    this.words.observe(picture, events);
    this.crowding.observe(picture);
    this.draught.observe(picture);
  }
}
