import { angleOf, type Point } from "./contract/angle.ts";
import { type Controls, type Input, NO_ANGLE, RELEASED } from "./contract/input.ts";

/** Makes one input a tick of the controls. A press is kept until a tick has used it, however brief it was. */
export class Latch {
  #held = RELEASED;
  #attacked = false;
  #dashed = false;

  set(controls: Controls): void {
    this.#attacked ||= controls.attack && !this.#held.attack;
    this.#dashed ||= controls.dash && !this.#held.dash;
    this.#held = controls;
  }

  /** Forgets presses that no tick has used. */
  dropPresses(): void {
    this.#attacked = false;
    this.#dashed = false;
  }

  release(): void {
    this.#held = { ...RELEASED, aim: this.#held.aim };
    this.dropPresses();
  }

  /** `fromHero` gives the way from the hero to a point of the screen. */
  take(fromHero: (pointer: Point) => Point): Input {
    const { moveX, moveY, aim, attack } = this.#held;
    const aimed = aim.by === "keys" ? { x: 0, y: 0 } : aim.by === "pointer" ? fromHero(aim) : aim;
    const angle = (x: number, y: number): number => (x === 0 && y === 0 ? NO_ANGLE : angleOf(x, y));
    const input = {
      move: angle(moveX, moveY),
      aim: angle(aimed.x, aimed.y),
      attack: attack || this.#attacked,
      dash: this.#dashed,
    };
    this.dropPresses();
    return input;
  }
}
