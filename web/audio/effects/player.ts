import type { Listener, MenuSound } from "../../../client/sound/speaker.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Synth } from "../synth.ts";
import type { SoundEffect } from "./effect.ts";
import { LETTERS } from "./events.ts";
import { MENU_EFFECTS } from "./menu.ts";
import { effectOf, VoiceAllocator } from "./voices.ts";

/** Half the width of the usual view. */
const EARSHOT_PX = 80;
const WIDEST_PAN = 0.7;
/** The audio thread runs ahead of `currentTime`. Starting behind it would cut off the attack. */
const LEAD_SECONDS = 0.012;

/** Plays effects where they happen: panned by x, and softer beyond the edge of the view. */
export class EffectPlayer {
  readonly #voices = new VoiceAllocator();
  readonly #menuVoices = new VoiceAllocator();

  constructor(
    private readonly synth: Synth,
    private readonly output: AudioNode,
  ) {}

  events(events: readonly GameEvent[], listener: Listener): void {
    for (const event of events) {
      this.playAt(effectOf(event, listener.hero), event, listener);
      if (event.type === "kill") this.playAt(LETTERS, event, listener);
    }
  }

  playAt(effect: SoundEffect, event: GameEvent, listener: Listener): void {
    const now = this.synth.context.currentTime;
    if (!this.#voices.admit(effect, now)) return;
    const across = (event.x - listener.x) / EARSHOT_PX || 0;
    const distance = Math.hypot(across, (event.y - listener.y) / EARSHOT_PX || 0);
    const gain = effect.rank === "urgent" ? 1 : Math.max(0.4, Math.min(1, 1 / distance));
    const pan = Math.max(-1, Math.min(1, across)) * WIDEST_PAN;
    this.#play(effect, this.#voices.semitones(event, now), gain, pan);
  }

  menu(sound: MenuSound): void {
    const effect = MENU_EFFECTS[sound];
    // Menus have their own voices, so that they sound even while a fight's effects fill the mix.
    if (this.#menuVoices.admit(effect, this.synth.context.currentTime)) this.#play(effect, 0, 1, 0);
  }

  #play(effect: SoundEffect, semitones: number, gain: number, pan: number): void {
    const { context } = this.synth;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.output);
    const at = context.currentTime + LEAD_SECONDS;
    this.synth.play(effect.tones, { at, pitch: 2 ** (semitones / 12), gain: gain * effect.gain }, panner);
  }
}
