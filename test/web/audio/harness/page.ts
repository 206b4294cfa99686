import { EVENT_EFFECTS, LETTERS } from "../../../../web/audio/effects/events.ts";
import { KIND_EFFECTS } from "../../../../web/audio/effects/kinds.ts";
import { MENU_EFFECTS } from "../../../../web/audio/effects/menu.ts";
import { EffectPlayer } from "../../../../web/audio/effects/player.ts";
import { Mixer } from "../../../../web/audio/mixer.ts";
import { MusicPlayer } from "../../../../web/audio/music/music-player.ts";
import { Sound } from "../../../../web/audio/sound.ts";
import { Synth } from "../../../../web/audio/synth.ts";

const RATE = 32_000;
/** The compressor and the volumes need a moment to settle. */
const START = 0.3;
const HERE = { x: 0, y: 0 };
const event = (type, kind = "", x = 0) => ({ type, kind, x, y: 0, angle: 0, amount: 0 });
const decibels = (power) => Math.round(100 * Math.log10(power + 1e-12)) / 10;

/** Renders the real graph offline, calling `tick(graph, seconds)` every quarter second. */
async function render(seconds, tick) {
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const context = new OfflineAudioContext(2, Math.round((START + seconds) * RATE), RATE);
  const [synth, mixer] = [new Synth(context), new Mixer(context)];
  const graph = {
    mixer,
    effects: new EffectPlayer(synth, mixer.effects),
    music: new MusicPlayer(synth, mixer.music),
  };
  mixer.addReverb();
  mixer.setVolumes({ master: 1, music: 1, effects: 1, muted: false });
  for (let time = 0; time < seconds - 0.01; time += 0.25) {
    context.suspend(START + time).then(() => {
      tick(graph, time);
      graph.music.schedule(context.currentTime + 0.4);
      context.resume();
    });
  }
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(START * RATE));
}

/** Levels in dB of full scale, less the bass below about 150 Hz, which the ear hardly counts. */
function measure([left, right]) {
  const blocks = [];
  let [peak, bass, power] = [0, 0, 0];
  for (let i = 0; i < left.length; i++) {
    peak = Math.max(peak, Math.abs(left[i]), Math.abs(right[i]));
    const sample = (left[i] + right[i]) / 2;
    bass += (sample - bass) * 0.03;
    power += (sample - bass) ** 2;
    if ((i + 1) % (RATE / 10) > 0) continue;
    blocks.push(power / (RATE / 10));
    power = 0;
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const [leftDb, rightDb] = [left, right].map((side) => decibels(mean(side.map((x) => x * x))));
  const [loudestDb, meanDb] = [Math.max(...blocks), mean(blocks)].map(decibels);
  return { peak, loudestDb, meanDb, leftDb, rightDb };
}

/** How far the tones jump in their first and last sample. A click is a jump from or to silence. */
async function edgeOf({ tones, gain }) {
  const context = new OfflineAudioContext(1, RATE * 4, RATE);
  new Synth(context).play(tones, { at: 0.01001, pitch: 1, gain }, context.destination);
  const samples = (await context.startRendering()).getChannelData(0);
  return Math.max(Math.abs(samples.find(Boolean)), Math.abs(samples.findLast(Boolean)));
}

const inGame = (name, type, kind, effect) => ({
  name,
  effect,
  play: (player) => player.events([event(type, kind)], HERE),
});
const CATALOGUE = [
  { name: "letters", effect: LETTERS, play: (player) => player.playAt(LETTERS, event("kill"), HERE) },
  ...Object.entries(EVENT_EFFECTS).map(([type, effect]) => inGame(type, type, "unknown", effect)),
  ...Object.entries(KIND_EFFECTS).flatMap(([type, rows]) =>
    rows.map(([kinds, effect]) => inGame(`${type} ${kinds}`, type, kinds.split(" ")[0], effect)),
  ),
  ...Object.entries(MENU_EFFECTS).map(([name, effect]) => ({
    name,
    effect,
    play: (player) => player.menu(name),
  })),
];

async function effects() {
  const rows = [];
  for (const { name, effect, play } of CATALOGUE) {
    const levels = measure(await render(1.25, (graph, time) => time === 0 && play(graph.effects)));
    rows.push({ name, rank: effect.rank, gain: effect.gain, edge: await edgeOf(effect), ...levels });
  }
  return rows;
}

const music = async (theme, seconds, ducked = false) =>
  measure(
    await render(seconds, (graph) => {
      graph.mixer.setDucked(ducked);
      graph.music.setTheme(theme);
    }),
  );

const hitAt = async (x) =>
  measure(await render(0.25, (graph) => graph.effects.events([event("hit", "sword", x)], HERE)));

const uproar = async () =>
  measure(
    await render(3, (graph) => {
      graph.music.setTheme({ play: "floor", floor: 3, mood: "boss" });
      for (const { effect, play } of CATALOGUE) if (effect.rank === "urgent") play(graph.effects);
    }),
  );

Object.assign(window, { harness: { Sound, event, render, effects, music, hitAt, uproar } });
