// The table's sounds: a few quiet notes made by the browser, so that there is nothing to download.
import { onScopeDispose, watch } from 'vue';
import type { GameNode } from '../../../game/tree';
import { isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';

/** A note that starts `at` seconds into its sound, and dies away over `lasts` seconds. */
interface Tone {
  readonly hertz: number;
  readonly at: number;
  readonly lasts: number;
}

const VOLUME = 0.07;

const tap = (hertz: number, at = 0): Tone => ({ hertz, at, lasts: 0.05 });
const chime = (notes: number[]): Tone[] =>
  notes.map((hertz, index) => ({ hertz, at: 0.25 + index * 0.12, lasts: 0.7 }));

const SOUNDS = {
  move: [tap(330, 0.12)],
  turn: [tap(330, 0.12), tap(590, 0.22)],
  deal: Array.from({ length: 8 }, (_, card) => tap(380 + card * 12, card * 0.05)),
  undo: [tap(250)],
  refusal: [tap(170), tap(150, 0.09)],
  set: chime([523, 659, 784]),
  win: chime([523, 659, 784, 1047, 784, 1047, 1319]),
};

export function soundOf({ action, position, sets, shown }: GameNode): keyof typeof SOUNDS {
  if (isWon(position)) return 'win';
  if (action?.kind === 'undo' || action?.kind === 'deal') return action.kind;
  if (sets.length > 0) return 'set';
  return shown.length > 0 ? 'turn' : 'move';
}

function sound(audio: AudioContext, { hertz, at, lasts }: Tone): void {
  const start = audio.currentTime + at;
  const note = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + lasts);
}

export function useSounds(cursor: Cursor): void {
  let audio: AudioContext | undefined;
  onScopeDispose(() => void audio?.close());

  function play(name: keyof typeof SOUNDS): void {
    // A browser lets a page make sound only after the player has touched it.
    audio ??= new AudioContext();
    // A phone suspends the sound when the player goes to another app, and does not bring it back.
    if (audio.state !== 'running') void audio.resume();
    for (const tone of SOUNDS[name]) sound(audio, tone);
  }

  watch(
    () => cursor.node,
    (node) => play(soundOf(node)),
  );
  watch(
    () => cursor.refusal,
    (refusal) => refusal && play('refusal'),
  );
}
