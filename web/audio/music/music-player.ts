import type { Theme } from "../../../client/sound/speaker.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import type { Synth } from "../synth.ts";
import { blight } from "./floors/blight.ts";
import { crypt } from "./floors/crypt.ts";
import { forge } from "./floors/forge.ts";
import { throne } from "./floors/throne.ts";
import { undercroft } from "./floors/undercroft.ts";
import { vault } from "./floors/vault.ts";
import { PiecePlayer } from "./playback.ts";
import type { LayerMood, Piece } from "./score.ts";
import { death, title, trueEnding, victory } from "./screens.ts";

const FLOOR_PIECES = [crypt, blight, forge, vault, throne];
const OTHERS = { title, victory, "true-ending": trueEnding, undercroft, death, silence: undefined };

export function pieceOf(theme: Theme): Piece | undefined {
  return theme.play === "floor" ? FLOOR_PIECES[theme.floor - 1] : OTHERS[theme.play];
}

export function moodOf(theme: Theme): LayerMood {
  const isSecond = (boss?: string): boolean => FLOORS.some(({ bosses }) => bosses[1] === boss);
  if (theme.play === "floor" && isSecond(theme.boss)) return "second-boss";
  return "mood" in theme ? theme.mood : "calm";
}

/** Plays the theme's piece, and fades out the previous one. */
export class MusicPlayer {
  #playing: PiecePlayer | undefined;
  #fading: PiecePlayer | undefined;

  constructor(
    private readonly synth: Synth,
    private readonly output: AudioNode,
  ) {}

  setTheme(theme: Theme): void {
    const piece = pieceOf(theme);
    const mood = moodOf(theme);
    if (piece !== this.#playing?.piece) {
      this.#fading = this.#playing;
      this.#fading?.setMood(undefined);
      this.#playing = piece && new PiecePlayer(this.synth, this.output, piece, mood);
    }
    this.#playing?.setMood(mood);
  }

  schedule(until: number): void {
    this.#playing?.schedule(until);
    this.#fading?.schedule(until);
  }
}
