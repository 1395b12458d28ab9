// The last recording, from its reading to its games in the library. What has been read is stored as the reading goes.
import { useWakeLock } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { clockText } from '../../base/clock';
import { readLog } from '../../formats/read';
import { withTag } from '../../game/tags';
import { endOf, type Game } from '../../game/tree';
import { isWon } from '../../rules/position';
import { rulesOf } from '../../rules/variant';
import type { Answers, RecordedGame } from '../../vision/recording/games';
import { copyNotes } from '../following/revise';
import { useLibrary } from '../storage/games/library';
import { newId } from '../storage/games/record';
import { useSettings } from '../storage/settings';
import { destinationOf } from '../ui/destination';
import { messageOf, useNotices } from '../ui/notices';
import { inReader } from '../workers/in-reader';
import { type Listener, readRecordingFile, readStream } from '../workers/recording-reader';
import type { Outcome, Progress } from '../workers/recording-worker';
import { useOpener } from './opener';
import { dropOtherShots, type Recording, storedRecording, storeRecording, storeShot } from './recording-files';

const PAGE = '/recording';

/** A reading that is under way. */
interface Reading {
  readonly isLive: boolean;
  readonly stop: () => void;
}

type Source = (listener: Listener, signal: AbortSignal) => Promise<Outcome>;

export const useRecording = defineStore('recording', () => {
  const router = useRouter();
  const library = useLibrary();
  const notices = useNotices();
  const wakeLock = useWakeLock();
  const recording = shallowRef<Recording>();
  const games = shallowRef<readonly RecordedGame[]>([]);
  const reading = shallowRef<Reading>();
  const progress = shallowRef<Progress>();
  const refusal = shallowRef<string>();
  const isHelped = shallowRef(false);
  /** Work on the games that is not yet over. Each piece waits for the one before. */
  const pending = shallowRef(0);
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn(work: () => Promise<unknown>): Promise<unknown> {
    pending.value++;
    queue = queue
      .then(work)
      .catch((error) => notices.say({ text: `${messageOf(error)}.` }))
      .finally(() => pending.value--);
    return queue;
  }

  /** Names the games by the last answers, and puts each in the library in the place of its last version. */
  async function conclude(next: Recording): Promise<void> {
    const named = await inReader('recording', (tasks) => tasks.gamesOf(next.tracks, next.answers.at(-1)));
    const kept = { ...next.kept };
    const gameOf = (log: string): Game => {
      const { root, tags } = readLog(log);
      return { root, tags: withTag(tags, 'Hints', next.isHelped ? '1' : undefined) };
    };
    for (const { time, log } of named.filter(({ moves }) => moves.length > 0)) {
      if (kept[time]?.log === log) continue;
      if (kept[time]) await library.correct(gameOf(kept[time].log), (old) => copyNotes(gameOf(log), old));
      kept[time] = { id: (await library.keep(gameOf(log), 'played')).id, log };
    }
    recording.value = { ...next, kept };
    games.value = named;
    await storeRecording(recording.value);
  }

  /** The reading may have been cut short by a reload, before its games were in the library. */
  void inTurn(async () => {
    const found = await storedRecording();
    if (found) await Promise.all([conclude(found), dropOtherShots(found)]);
  });

  /** Opens a game's review. A table with no moves wants a hint instead. */
  async function review({ time, log, moves }: RecordedGame, move?: number): Promise<unknown> {
    if (moves.length === 0) return useOpener().follow(readLog(log));
    // The player may have deleted it since.
    const saved = await library.open(recording.value?.kept[time]?.id ?? '');
    const { id } = saved?.record ?? (await library.keep(readLog(log), 'played'));
    return router.push({ path: '/review', query: { id, m: move || undefined } });
  }

  /** Whether there is one game, and nothing to tell the player of it. */
  const isPlain = computed(() => games.value.length === 1 && !games.value[0].warning && !recording.value?.warning);

  async function finish(next: Recording): Promise<void> {
    await conclude(next);
    await dropOtherShots(next);
    const action = { label: 'Open it', run: () => router.push(PAGE) };
    const [first] = games.value;
    if (destinationOf(router) !== PAGE) notices.say({ text: 'Your recording is read.', action, everywhere: true });
    else if (isPlain.value && first.unsure.length === 0) await review(first);
    else if (isPlain.value) await router.push({ path: PAGE, query: { game: first.time } });
  }

  async function read(source: Source, isLive: boolean, endSharing?: () => void): Promise<void> {
    reading.value?.stop();
    const cancel = new AbortController();
    const mine = { isLive, stop: endSharing ?? (() => cancel.abort()) };
    reading.value = mine;
    progress.value = undefined;
    refusal.value = undefined;
    void wakeLock.request('screen').catch(() => undefined);
    await Promise.all([router.push(PAGE), queue]);

    // Only a player who has chosen another lift rule is taken at their word. Otherwise it shows in the moves.
    const { lift } = rulesOf(useSettings().settings.variant);
    let next: Recording = {
      id: newId(),
      tracks: [],
      answers: [{ cards: {}, moves: {}, lift: lift === 'suit' ? undefined : lift }],
      kept: {},
    };
    let [reached, stored] = [0, ''];
    async function listen(news: Parameters<Listener>[0]): Promise<unknown> {
      if ('shot' in news) return storeShot(next.id, news.shot);
      const { seconds, tracks, log } = news.progress;
      reached = seconds;
      if (reading.value === mine) progress.value = news.progress;
      if (!log || log === stored) return undefined;
      stored = log;
      const warning = `The reading was stopped at ${clockText(seconds)}. The moves until then are kept.`;
      next = { ...next, tracks, warning, isHelped: isLive && isHelped.value };
      if (isLive && isWon(endOf(readLog(log).root).position)) mine.stop();
      return storeRecording(next);
    }

    let fault: string | undefined;
    try {
      next = {
        ...next,
        warning: undefined,
        ...(await source(listen, cancel.signal)),
        isHelped: isLive && isHelped.value,
      };
    } catch (error) {
      if (!cancel.signal.aborted) fault = `${messageOf(error)}.`;
      if (fault) next = { ...next, warning: `The reading stopped at ${clockText(reached)}. ${fault}` };
    }
    endSharing?.();
    const isLatest = reading.value === mine;
    if (next.tracks.length > 0) void inTurn(() => (isLatest ? finish(next) : conclude(next)));
    if (!isLatest) return;
    reading.value = undefined;
    void wakeLock.release();
    if (next.tracks.length > 0 || !fault) return;
    refusal.value = fault;
    if (destinationOf(router) !== PAGE) notices.say({ text: fault, everywhere: true });
  }

  const open = (file: Blob): Promise<void> =>
    read((listener, signal) => readRecordingFile(file, listener, signal), false);

  async function watch(): Promise<void> {
    const stream = await navigator.mediaDevices.getDisplayMedia({ video: { frameRate: 15 } }).catch(() => undefined);
    if (!stream) return notices.say({ text: 'No window was shared, so there is nothing to watch.' });
    isHelped.value = false;
    const endSharing = (): void => stream.getTracks().forEach((track) => track.stop());
    await read((listener, signal) => readStream(stream, listener, signal), true, endSharing);
  }

  /** An answer is carried through the whole game, which is named afresh. */
  const answer = ({ cards, moves, lift }: Partial<Answers>): Promise<unknown> =>
    inTurn(async () => {
      if (!recording.value) return;
      const { answers } = recording.value;
      const last = answers[answers.length - 1];
      const next = { cards: { ...last.cards, ...cards }, moves: { ...last.moves, ...moves }, lift: lift ?? last.lift };
      await conclude({ ...recording.value, answers: [...answers, next] });
    });

  const takeBack = (): Promise<unknown> =>
    inTurn(async () => {
      const last = recording.value;
      if (last && last.answers.length > 1) await conclude({ ...last, answers: last.answers.slice(0, -1) });
    });

  const isBusy = computed(() => pending.value > 0);
  return {
    recording,
    games,
    reading,
    progress,
    refusal,
    isHelped,
    isBusy,
    isPlain,
    open,
    watch,
    answer,
    takeBack,
    review,
  };
});
