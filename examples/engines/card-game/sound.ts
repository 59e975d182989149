import type { FeedbackKind } from 'banneret';
import type { Cue, Game } from './interface/game';

/** A wave, or filtered noise, that slides between two pitches in hertz as it dies away. */
type Note = readonly [
  wave: OscillatorType | 'noise',
  from: number,
  to: number,
  seconds: number,
  loudness: number,
  delay?: number,
];

const chime = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, n) => ['triangle', pitch, pitch, 0.7, 0.16, n * gap]);
const TICK: Note[] = [['sine', 900, 1000, 0.04, 0.05]];

const SOUNDS: Partial<Record<FeedbackKind | Cue['kind'], readonly Note[]>> = {
  hover: TICK,
  focus: TICK,
  change: [['triangle', 700, 880, 0.06, 0.12]],
  click: [['triangle', 520, 340, 0.08, 0.2]],
  refuse: [['square', 140, 100, 0.16, 0.08]],
  pick: [['noise', 1200, 3600, 0.12, 0.3]],
  drop: [['noise', 1800, 500, 0.1, 0.3]],
  letter: [['triangle', 330, 300, 0.04, 0.08]],
  buy: chime(0.07, 1319, 1760),
  turn: chime(0.1, 440, 659),
  draw: [['noise', 2600, 5200, 0.07, 0.22]],
  attack: [['noise', 500, 2600, 0.16, 0.4]],
  damage: [
    ['sine', 170, 40, 0.28, 0.7],
    ['noise', 1500, 200, 0.2, 0.6],
  ],
  blocked: [
    ['square', 1240, 1180, 0.14, 0.06],
    ['triangle', 830, 820, 0.3, 0.2],
  ],
  guard: [['sine', 300, 620, 0.3, 0.25]],
  burn: [['noise', 300, 1500, 0.45, 0.4]],
  scorched: [['noise', 2400, 300, 0.45, 0.5]],
  dazzle: chime(0.05, 1568, 2093, 2637),
  oil: [
    ['sine', 400, 900, 0.1, 0.25],
    ['sine', 500, 1100, 0.1, 0.25, 0.1],
  ],
  fall: [['sawtooth', 220, 30, 0.9, 0.16]],
  victory: chime(0.14, 440, 554, 659, 880, 1109),
  defeat: chime(0.3, 330, 311, 262, 220),
};

function play(
  audio: AudioContext,
  noise: AudioBuffer,
  volume: number,
  [wave, from, to, seconds, loudness, delay = 0]: Note,
): void {
  const start = audio.currentTime + delay;
  const source =
    wave === 'noise' ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio, { type: 'bandpass' }));
  const fade = new GainNode(audio, { gain: 0 });
  (pitched as OscillatorNode | BiquadFilterNode).frequency
    .setValueAtTime(from, start)
    .exponentialRampToValueAtTime(to, start + seconds);
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness * volume, start + 0.006);
  fade.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  pitched.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Makes every sound of the game with Web Audio, from the controls' feedback and the game's cues. */
export function addSound(game: Game): void {
  const audio = new AudioContext();
  const noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  const playedAt = new Map<string, number>();
  const sound = (kind: keyof typeof SOUNDS): void => {
    // A browser keeps the context suspended until the player has clicked or pressed a key.
    if (audio.state === 'suspended' && navigator.userActivation.hasBeenActive) void audio.resume();
    if (!game.volume || audio.state !== 'running' || audio.currentTime < (playedAt.get(kind) ?? -1) + 0.06) return;
    playedAt.set(kind, audio.currentTime);
    for (const note of SOUNDS[kind] ?? []) play(audio, noise, game.volume / 100, note);
  };
  game.engine.observe({ onFeedback: sound });
  game.listeners.add(({ kind }) => sound(kind));
}
