import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { ControlsHelpLine, Rect } from "../../../core/protocol/ui.ts";
import type { Focus } from "../camera.ts";
import type { Canvas } from "../canvas.ts";
import { BossTitle } from "./boss-title.ts";
import { Callouts } from "./callouts.ts";
import { DamageTotals } from "./damage-totals.ts";
import { EventOutcome } from "./event-outcome.ts";
import {
  announceTrialFailure,
  captionFixture,
  nameElites,
  showControlsHelp,
  showFloorTitle,
} from "./labels.ts";
import type { PropHints } from "./prop-hints.ts";
import { drawSignposts } from "./signposts.ts";
import type { TextLayout } from "./text-layout.ts";
import { TrialClock } from "./trial-clock.ts";

/** The words over one visit to a room. */
export class RoomWords {
  readonly #bossTitle = new BossTitle();
  readonly #trialClock = new TrialClock();
  readonly #damageTotals = new DamageTotals();
  readonly #callouts = new Callouts();
  readonly #eventOutcome = new EventOutcome();
  readonly #propHints: PropHints;

  /** The hints outlast the room, so that each is given once in a run. */
  constructor(propHints: PropHints) {
    this.#propHints = propHints;
  }

  /** What the words are about, for the camera to turn to. */
  focus(canvas: Canvas, view: Rect): Focus | null {
    return this.#bossTitle.focus(canvas, view);
  }

  observe(picture: Picture, events: readonly GameEvent[]): void {
    this.#bossTitle.observe(picture, events);
    this.#trialClock.observe(picture, events);
    this.#damageTotals.observe(picture, events);
    this.#eventOutcome.observe(events);
    this.#propHints.observe(picture, events);
    this.#callouts.observe(events);
  }

  /** The most important first, since each takes space from the rest. With no `controlsHelp`, there are no signs or praise. */
  draw(
    layout: TextLayout,
    picture: Picture,
    controlsHelp: readonly ControlsHelpLine[],
    numbers: boolean,
  ): void {
    const { room, hero } = picture;
    const { failedAt } = this.#trialClock;
    this.#bossTitle.draw(layout);
    if (failedAt !== null) announceTrialFailure(layout, picture, failedAt);
    this.#eventOutcome.draw(layout, picture);
    if (controlsHelp.length > 0) {
      if (room.kind === "start") showFloorTitle(layout, picture);
      if (room.kind === "start" && room.floor === 1) showControlsHelp(layout, picture, controlsHelp);
      drawSignposts(layout, picture);
      this.#callouts.draw(layout, hero);
      this.#propHints.draw(layout);
    }
    captionFixture(layout, picture);
    nameElites(layout, picture);
    if (numbers) this.#damageTotals.draw(layout);
  }
}
