import type { Listener, MenuSound, Speaker, Theme, Volumes } from "../../client/sound/speaker.ts";
import type { GameEvent } from "../../core/protocol/event.ts";
import { wakeOnGesture } from "../audio/wake.ts";

/** Remembers the settings until the first gesture has loaded the synthesiser, and then forwards every call. */
export class LazySpeaker implements Speaker {
  #loaded: Speaker | undefined;
  #volumes: Volumes | undefined;
  #theme: Theme = { play: "silence" };
  #ducked = false;

  /** Call it for a gesture that has no DOM event, such as a gamepad's. */
  readonly wake = wakeOnGesture((speaker) => {
    this.#loaded = speaker;
    if (this.#volumes) speaker.setVolumes(this.#volumes);
    speaker.setTheme(this.#theme);
    speaker.setDucked(this.#ducked);
  });

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#loaded?.setVolumes(volumes);
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.#loaded?.setTheme(theme);
  }

  setDucked(ducked: boolean): void {
    this.#ducked = ducked;
    this.#loaded?.setDucked(ducked);
  }

  events(events: readonly GameEvent[], listener: Listener): void {
    this.#loaded?.events(events, listener);
  }

  menu(sound: MenuSound): void {
    this.#loaded?.menu(sound);
  }
}
