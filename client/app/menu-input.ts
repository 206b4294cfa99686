import { distance, type Point } from "../../core/math/angle.ts";
import type { Action } from "../../core/protocol/actions.ts";
import { DIRECTIONS } from "../input/bindings.ts";
import { FIGHT_GAP_MS, type PointerPress, type Press, PressFilter } from "../input/press-filter.ts";
import { REACH_PX } from "../input/touch.ts";
import type { ScreenStack } from "../screens/navigation/stack.ts";
import type { Soundtrack } from "../sound/soundtrack.ts";
import type { MenuSound } from "../sound/speaker.ts";
import { contains, type Painter, type ScrollArea, type Target, targetAt } from "../ui/painter.ts";
import { confirms } from "../ui/widgets/menu.ts";
import { drawNotice } from "../ui/widgets/notice.ts";

const STILL_ATTACKING = "Stop attacking for a moment, then choose.";
const TOO_QUICK = "Too quick. Wait a moment, then press again.";

function soundOf(action: Action): MenuSound | null {
  if (action === "back" || action === "map" || action === "pause") return "back";
  return confirms(action) ? "confirm" : DIRECTIONS.includes(action) ? "move" : null;
}

/** Hands presses and clicks to the screen on top, unless they were meant for something else. */
export class MenuInput {
  /** Whether the pointer or a finger was used last, rather than a key or the pad. */
  pointing = false;
  readonly #stack: ScreenStack;
  readonly #soundtrack: Soundtrack;
  readonly #now: () => number;
  readonly #filter: PressFilter;
  #targets: readonly Target[] = [];
  #scrollAreas: readonly ScrollArea[] = [];
  #hovered = -1;
  /** Where the mouse was when it last changed the selection. */
  #pointedAt: Point | null = null;
  /** Count the changes of screen and of grid. */
  #screen = 0;
  #layout = 0;
  #wasLive = false;
  /** The press that a screen is acting on right now. */
  #handling: "deliberate" | "hasty" | null = null;
  #notice: { readonly words: string; readonly until: number } | null = null;

  constructor(stack: ScreenStack, soundtrack: Soundtrack, now: () => number) {
    this.#stack = stack;
    this.#soundtrack = soundtrack;
    this.#now = now;
    this.#filter = new PressFilter(now);
  }

  get #live(): boolean {
    return this.#stack.listening?.live ?? false;
  }

  /** Call it last in each drawing: it notes what the pointer can reach, and says why a press was ignored. */
  finishDrawing(ui: Painter): void {
    this.#targets = ui.targets;
    this.#scrollAreas = ui.scrollAreas;
    if (!this.#notice || ui.now >= this.#notice.until) return;
    drawNotice(ui, this.#notice.words);
    ui.animating = true;
  }

  changeScreen(): void {
    const leftFight = this.#wasLive && !this.#live;
    if (!this.#handling) this.#filter.opened(leftFight);
    else if (leftFight) this.#filter.leftFight();
    this.#wasLive = this.#live;
    this.#screen++;
    this.#targets = [];
    this.#scrollAreas = [];
    this.#hovered = -1;
    this.#notice = null;
  }

  changeGrid(): void {
    this.#layout++;
  }

  /** Whether the press being handled may spend gold or a choice. If not, it tells the player. */
  isDeliberate(): boolean {
    if (this.#handling !== "hasty") return true;
    this.#soundtrack.cue(null);
    this.#notify(TOO_QUICK);
    return false;
  }

  press(asked: Action | undefined, press: Press): void {
    const screen = this.#stack.listening;
    const action = asked === "pause" && !screen?.pause ? "back" : asked;
    this.pointing = false;
    this.#hovered = -1;
    if (action && DIRECTIONS.includes(action) && !this.#live) this.#filter.navigated();
    this.#handle(press, () => {
      screen?.anyKey?.();
      if (!action || !screen) return;
      const act = (): void => (action === "pause" ? screen.pause?.() : screen.press?.(action));
      this.#soundtrack.withSound(screen.live ? null : soundOf(action), act);
    });
  }

  /** True if the selection may have changed. A mouse that only trembles does not take it from the keys. */
  point(at: Point): boolean {
    if (this.#pointedAt && distance(this.#pointedAt, at) < 1) return false;
    this.#pointedAt = at;
    this.pointing = true;
    const index = this.#targets.findLastIndex(({ area }) => contains(area, at));
    if (index === this.#hovered) return false;
    this.#hovered = index;
    const hover = this.#targets[index]?.hover;
    if (hover) this.#soundtrack.withSound("move", () => hover(at));
    return true;
  }

  click(at: Point, device: PointerPress["device"]): void {
    const target = targetAt(this.#targets, at, device === "touch" ? REACH_PX : 0);
    const layout = this.#layout;
    const name = JSON.stringify([this.#screen, layout, target?.area]);
    this.pointing = true;
    this.#handle({ device, button: "main", fights: true, at, target: name, layout }, () => {
      if (!target) return;
      target.hover?.(at);
      this.#soundtrack.withSound("confirm", target.click);
    });
  }

  /** Scrolls the list under the point or, if there is none, the screen's last. */
  scroll(at: Point, rows: number): void {
    const list = this.#scrollAreas.findLast(({ area }) => contains(area, at)) ?? this.#scrollAreas.at(-1);
    this.pointing = true;
    list?.scroll(rows);
  }

  #handle(press: Press | PointerPress, act: () => void): void {
    const verdict = this.#filter.judge(press, this.#live);
    if (verdict === "attacking") this.#notify(STILL_ATTACKING);
    if (verdict !== "deliberate" && verdict !== "hasty") return;
    this.#handling = verdict;
    try {
      act();
    } finally {
      this.#handling = null;
    }
  }

  #notify(words: string): void {
    this.#notice = { words, until: this.#now() + FIGHT_GAP_MS };
  }
}
