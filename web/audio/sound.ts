import type { Listener, MenuSound, Speaker, Theme, Volumes } from "../../client/sound/speaker.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import { EffectPlayer } from "./effects/player.ts";
import { Mixer } from "./mixer.ts";
import { MusicPlayer } from "./music/music-player.ts";
import { Synth } from "./synth.ts";

const TICK_MS = 100;
/** Several ticks, so that a busy main thread does not cost a note. */
const LOOK_AHEAD_SECONDS = 0.4;

interface AudioGraph {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  readonly music: MusicPlayer;
  readonly effects: EffectPlayer;
}

/** The browser's `Speaker`. Any method may be called at any time, and none throws, even without audio. */
export class Sound implements Speaker {
  #graph: AudioGraph | undefined;
  #failed = false;
  #timer: ReturnType<typeof setInterval> | undefined;
  #volumes: Volumes = { master: 1, music: 1, effects: 1, muted: false };
  #theme: Theme = { play: "silence" };
  #ducked = false;

  /** Call on every user gesture: browsers refuse audio before one, and may interrupt it later. */
  unlock(): void {
    if (!this.#graph && !this.#failed) this.#open();
    this.#applyState();
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = { ...volumes };
    this.#applyState();
  }

  /** Cheap enough for every frame: the next tick acts on it. */
  setTheme(theme: Theme): void {
    this.#theme = theme;
  }

  setDucked(ducked: boolean): void {
    if (ducked === this.#ducked) return;
    this.#ducked = ducked;
    this.#withGraph(({ mixer }) => mixer.setDucked(ducked));
  }

  events(events: readonly GameEvent[], listener: Listener): void {
    if (events.length > 0 && this.#isAudible("effects"))
      this.#withGraph(({ effects }) => effects.events(events, listener));
  }

  menu(sound: MenuSound): void {
    if (this.#isAudible("effects")) this.#withGraph(({ effects }) => effects.menu(sound));
  }

  #open(): void {
    try {
      const context = new AudioContext();
      const synth = new Synth(context);
      const mixer = new Mixer(context);
      const music = new MusicPlayer(synth, mixer.music);
      this.#graph = { context, mixer, music, effects: new EffectPlayer(synth, mixer.effects) };
      mixer.setDucked(this.#ducked);
      setTimeout(() => this.#withGraph(() => mixer.addReverb()), TICK_MS / 2);
      document.addEventListener("visibilitychange", () => this.#applyState());
    } catch (error) {
      this.#disable(error);
    }
  }

  #isAudible(bus: "music" | "effects"): boolean {
    const volumes = this.#volumes;
    return (
      this.#graph !== undefined && !document.hidden && !volumes.muted && volumes.master * volumes[bus] > 0
    );
  }

  get #anyAudible(): boolean {
    return this.#isAudible("music") || this.#isAudible("effects");
  }

  #applyState(): void {
    this.#withGraph(({ context, mixer }) => {
      mixer.setVolumes({ ...this.#volumes, muted: !this.#anyAudible });
      this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
      // A refusal leaves the context suspended, and the next gesture asks again.
      if (this.#anyAudible) context.resume().catch(() => {});
    });
  }

  #tick(): void {
    this.#withGraph(({ context, music }) => {
      if (this.#anyAudible) {
        music.setTheme(this.#isAudible("music") ? this.#theme : { play: "silence" });
        music.schedule(context.currentTime + LOOK_AHEAD_SECONDS);
      } else {
        // Suspending here rather than in #applyState lets the master volume fade first.
        this.#stopTimer();
        context.suspend().catch(() => {});
      }
    });
  }

  #withGraph(action: (graph: AudioGraph) => void): void {
    try {
      if (this.#graph) action(this.#graph);
    } catch (error) {
      this.#disable(error);
    }
  }

  #disable(error: unknown): void {
    console.warn("Audio failed, so the game goes on without sound.", error);
    this.#failed = true;
    this.#stopTimer();
    this.#graph?.context.close().catch(() => {});
    this.#graph = undefined;
  }

  #stopTimer(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
