// Four quiet sounds, made as they are needed. Times are in seconds and pitches in hertz.
import { settings } from "../device/settings.js";

/** Cards on cloth are filtered noise: `count` bursts, `apart` from each other, that swell for `attack`. */
const RUSTLES = {
  place: { count: 1, apart: 0, attack: 0.002, length: 0.07, pitch: 900, volume: 0.4 },
  turn: { count: 1, apart: 0, attack: 0.035, length: 0.11, pitch: 3200, volume: 0.14 },
  deal: { count: 10, apart: 0.055, attack: 0.004, length: 0.05, pitch: 2000, volume: 0.16 },
};
/** A rising chord of C major. */
const CHIME = { pitches: [523.25, 659.25, 783.99, 1046.5], apart: 0.11, attack: 0.01, length: 1.1, volume: 0.07 };
const SILENT = 0.0001;

/** @type {AudioContext | undefined} */
let context;

function speakers() {
  if (!settings.sound) return undefined;
  context ??= new AudioContext();
  context.resume();
  return context;
}

/**
 * Start a source, and give the node that makes it swell and die away.
 * @param {AudioScheduledSourceNode} source @param {number} delay
 * @param {{attack: number, length: number, volume: number}} shape
 */
function fading(source, delay, { attack, length, volume }) {
  const audio = source.context;
  const start = audio.currentTime + delay;
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  fader.gain.exponentialRampToValueAtTime(SILENT, start + length);
  fader.connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return fader;
}

function rustle(/** @type {typeof RUSTLES.place} */ shape) {
  const audio = speakers();
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate * shape.length, audio.sampleRate);
  const noise = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(noise, 0);
  for (let i = 0; i < shape.count; i++) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: shape.pitch });
    source.connect(filter).connect(fading(source, i * shape.apart, shape));
  }
}

export const dealSound = () => rustle(RUSTLES.deal);

/** A card turning, if one has; or else a card put down, if any has moved. */
export function moveSound(/** @type {TableView["piles"]} */ before, /** @type {TableView["piles"]} */ after) {
  const [was, is] = [before, after].map((piles) => Object.values(piles).flat());
  if (was.filter((card) => card === "??").length !== is.filter((card) => card === "??").length) rustle(RUSTLES.turn);
  else if (JSON.stringify(before) !== JSON.stringify(after)) rustle(RUSTLES.place);
}

export function winSound() {
  const audio = speakers();
  if (!audio) return;
  CHIME.pitches.forEach((frequency, i) => {
    const note = new OscillatorNode(audio, { frequency });
    note.connect(fading(note, i * CHIME.apart, CHIME));
  });
}
