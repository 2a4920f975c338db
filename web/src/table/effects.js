// The sound of a card, and the confetti.
import confetti from "canvas-confetti";
import { pace, settings } from "../device/settings.js";
import { byId } from "../dom.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {confetti.CreateTypes | undefined} */
let cannon;

/** A short, soft burst of noise, as of a card laid on cloth. */
export function cardSound() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  const buffer = audio.createBuffer(1, audio.sampleRate * 0.07, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = (Math.random() - 0.5) * 0.5 * (1 - i / samples.length) ** 3;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1700 })).connect(audio.destination);
  source.start();
}

export function celebrate() {
  if (!pace()) return;
  cannon ??= confetti.create(byId("confetti"), { resize: true });
  const colors = ["#e9cd7f", "#fffdf7", "#d62839", "#f6b93b"];
  const startVelocity = Math.sqrt(innerHeight) * 2.3;
  for (const x of [0, 1]) {
    cannon({
      particleCount: 110,
      angle: x ? 115 : 65,
      spread: 60,
      origin: { x, y: 1 },
      startVelocity,
      ticks: 260,
      colors,
    });
  }
}

export function stopCelebrating() {
  cannon?.reset();
}
