import { glide } from "../mixer.ts";
import type { Synth } from "../synth.ts";
import { type LayerMood, type Note, notesOf, type Piece } from "./score.ts";

const FADE_SECONDS = 1.5;
const ENTRANCE_SECONDS = 0.08;
/** Keeps the music quieter than the effects. */
const LEVEL = 0.3;

interface MusicLayer {
  readonly fader: GainNode;
  readonly moods: readonly LayerMood[];
  /** A silent layer makes no nodes. */
  heardUntil: number;
}

/** One piece being played. Its layers share a clock, so a change of mood keeps the beat. */
export class PiecePlayer {
  readonly #layers: readonly MusicLayer[];
  readonly #score: { notes: Note[]; beats: number };
  readonly #start: number;
  #mood: LayerMood | undefined;
  /** Counts notes across repeats. */
  #played = 0;

  constructor(
    private readonly synth: Synth,
    output: AudioNode,
    readonly piece: Piece,
    mood: LayerMood,
  ) {
    this.#score = notesOf(piece);
    this.#start = synth.context.currentTime + ENTRANCE_SECONDS;
    this.#layers = piece.layers.map(({ moods }) => {
      const fader = new GainNode(synth.context, { gain: moods.includes(mood) ? LEVEL : 0 });
      fader.connect(output);
      return { fader, moods, heardUntil: 0 };
    });
    this.setMood(mood);
  }

  /** With no mood, the whole piece fades out. */
  setMood(mood: LayerMood | undefined): void {
    if (mood === this.#mood) return;
    this.#mood = mood;
    const { context } = this.synth;
    for (const layer of this.#layers) {
      const heard = mood !== undefined && layer.moods.includes(mood);
      glide(context, layer.fader.gain, heard ? LEVEL : 0, FADE_SECONDS);
      layer.heardUntil = heard ? Infinity : Math.min(layer.heardUntil, context.currentTime + FADE_SECONDS);
    }
  }

  /** Hands the audio thread every note that starts before `until`. */
  schedule(until: number): void {
    const { notes, beats } = this.#score;
    const beatSeconds = 60 / this.piece.bpm;
    for (; ; this.#played++) {
      const pass = Math.floor(this.#played / notes.length);
      const note = notes[this.#played % notes.length];
      if (!note || (pass > 0 && this.piece.once)) return;
      const at = this.#start + (pass * beats + note.beat) * beatSeconds;
      if (at >= until) return;
      const layer = this.#layers[note.layer];
      // After a stall, late notes are skipped rather than all played at once.
      if (!layer || at >= layer.heardUntil || at < this.synth.context.currentTime) continue;
      const [instrument, partGain] = note.part;
      const gain = partGain * (Number.isInteger(note.beat) ? 1 : 0.8);
      const hold = note.beats * beatSeconds * 0.9;
      for (const pitch of note.pitches) this.synth.play(instrument, { at, pitch, gain, hold }, layer.fader);
    }
  }
}
