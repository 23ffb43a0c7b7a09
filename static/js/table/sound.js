// Quiet sounds, made on the spot with Web Audio, and a light vibration.

import { view } from "../view.js";

/** @typedef {import("../protocol.js").EventView["kind"]} Kind */

const GAP_S = 0.09;
const LOUDNESS = 0.16;

/**
 * A brush of card on card at each of `brushes` (in hertz), then a chime at each of `notes` (in
 * semitones above the C at 523 Hz).
 * @type {Record<Kind, {brushes?: number[], notes?: number[], buzz?: number[]}>}
 */
const FEEL = {
  moved: { brushes: [1100], buzz: [8] },
  went_home: { brushes: [1400], notes: [7], buzz: [12] },
  drew: { brushes: [2100], buzz: [6] },
  turned_waste_over: { brushes: [1300, 1600, 1900, 2200], buzz: [18] },
  dealt_reserve: { brushes: [1800, 1800, 1800], buzz: [8, 50, 8, 50, 8] },
  dealt_row: { brushes: [1800, 1800, 1800, 1800, 1800], buzz: [8, 50, 8, 50, 8] },
  turned_up: { brushes: [3000] },
  run_finished: { notes: [0, 4, 7], buzz: [15, 60, 15] },
  won: { notes: [0, 4, 7, 12, 7, 12, 16, 19, 24], buzz: [20, 70, 20, 70, 45] },
  took_back: { brushes: [650], buzz: [6] },
};

/** @type {AudioContext | undefined} */
let audio;

/** Safari lets sound start only during a press, and Python's answer comes after it. */
export function wakeSound() {
  if (view.settings.sounds) (audio ??= new AudioContext()).resume();
}

/** @param {Kind[]} kinds one after another */
export function feel(kinds) {
  const buzz = kinds.findLast((kind) => FEEL[kind].buzz);
  if (view.settings.vibration && buzz) navigator.vibrate?.(FEEL[buzz].buzz ?? []);
  if (!view.settings.sounds || !audio) return;
  let time = audio.currentTime;
  for (const kind of kinds) {
    const { brushes = [], notes = [] } = FEEL[kind];
    for (const [n, pitch] of brushes.entries()) brush(audio, pitch, time + (n * GAP_S) / 2);
    for (const [n, note] of notes.entries()) chime(audio, note, time + n * GAP_S);
    time += Math.max(notes.length, 1) * GAP_S;
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} time
 */
function brush(audio, frequency, time) {
  const seconds = 0.08;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).forEach((_sample, n, samples) => (samples[n] = Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  noise.connect(filter).connect(fading(audio, time, seconds, LOUDNESS * 3));
  noise.start(time);
}

/**
 * @param {AudioContext} audio
 * @param {number} note
 * @param {number} time
 */
function chime(audio, note, time) {
  const seconds = 0.5;
  const tone = new OscillatorNode(audio, { frequency: 523.25, detune: note * 100 });
  tone.connect(fading(audio, time, seconds, LOUDNESS / 2));
  tone.start(time);
  tone.stop(time + seconds);
}

/**
 * The way to the speaker for one sound, which swells at once and dies away.
 * @param {AudioContext} audio
 * @param {number} time
 * @param {number} seconds
 * @param {number} peak
 */
function fading(audio, time, seconds, peak) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, time).linearRampToValueAtTime(peak, time + 0.005);
  node.gain.exponentialRampToValueAtTime(0.001, time + seconds);
  node.connect(audio.destination);
  return node;
}
