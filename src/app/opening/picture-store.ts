// The last picture that was opened, from its reading to its game. The check and the picture outlast a reload.
import { computedAsync, useObjectUrl } from '@vueuse/core';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { readLog } from '../../formats/read';
import { readLine } from '../../formats/read-line';
import { packLog } from '../../formats/share';
import { writeLog } from '../../formats/write';
import { endOf } from '../../game/tree';
import { useFollowed } from '../following/followed';
import { connectionTo } from '../storage/connection';
import { newId } from '../storage/games/record';
import { useSettings } from '../storage/settings';
import { stored } from '../storage/stored';
import { destinationOf } from '../ui/destination';
import { messageOf, useNotices } from '../ui/notices';
import { inReader } from '../workers/in-reader';
import { askHint } from '../workers/live';
import { readPictureFile } from '../workers/picture-reader';
import { faultOf, totalProblem } from './check-draft';
import { type Match, mayBeLater } from './later-picture';
import { type Check, CHECK, checkOf, doubtsIn, draftOf, gameOfCheck } from './picture-check';

const OPENED = v.object({
  id: v.string(),
  size: v.object({ width: v.number(), height: v.number() }),
  check: CHECK,
  /** The address of the page on which it was brought in. */
  from: v.string(),
  /** Moves were found that lead to it from the followed game, whose rules it then has. */
  isLater: v.boolean(),
  /** The log of the followed game that it went on from, or none, and the log that it made. */
  logs: v.optional(v.object({ before: v.string(), after: v.string() })),
});
type Opened = v.InferOutput<typeof OPENED>;

/** What the page shows in place of the check. */
type Status =
  | { readonly kind: 'busy'; readonly text: string; readonly share?: number }
  | { readonly kind: 'refused'; readonly text: string }
  | { readonly kind: 'no-line' };

const PAGE = '/picture';

export const usePicture = defineStore('picture', () => {
  const router = useRouter();
  const followed = useFollowed();
  const record = stored<{ opened?: Opened }>('picture', () => ({}), v.object({ opened: v.optional(OPENED) }));
  const opened = computed(() => record.value.opened);
  const status = shallowRef<Status>();

  const inFiles = connectionTo('spinneret-picture', (fresh) => fresh.createObjectStore('files'));
  let inHand: { id: string; file: Blob } | undefined;
  const file = computedAsync(async (): Promise<Blob | undefined> => {
    const id = opened.value?.id;
    if (!id || id === inHand?.id) return inHand?.file;
    return inFiles('files', 'readonly', (files) => files.get(id)).catch(() => undefined);
  });

  const url = useObjectUrl(file);
  const image = computed(() => (url.value && opened.value ? { url: url.value, ...opened.value.size } : undefined));

  /** Where storage refuses it, a reload loses the picture and keeps the table. */
  async function keepImage(id: string, file: Blob): Promise<void> {
    inHand = { id, file };
    await inFiles('files', 'readwrite', (files) => Promise.all([files.clear(), files.put(file, id)])).catch(() => {});
  }

  /** The followed game is still as the picture left it, so a correction takes the place of what the picture did. */
  const isFollowed = computed(() => opened.value?.logs?.after === followed.log);
  const knownLog = (): string => (isFollowed.value ? (opened.value?.logs?.before ?? '') : followed.log);

  /** Undefined if the picture cannot be of the followed game, and `none` if no moves are found that lead to it. */
  async function match({ check, from }: Opened): Promise<Match | 'none' | undefined> {
    if (!knownLog() || from === '/lab') return undefined;
    const game = readLog(knownLog());
    const end = endOf(game.root);
    if (!mayBeLater(check, end.position)) return from === '/follow' ? 'none' : undefined;
    status.value = { kind: 'busy', text: 'Looking for your moves…' };
    const hint = await askHint(game, end).catch(() => undefined);
    const plans = (hint?.candidates ?? []).map(({ plan }) => readLine(end.position, plan));
    // A worker cannot be sent Vue's proxy.
    const plain: Check = JSON.parse(JSON.stringify(check));
    return (await inReader('picture', (tasks) => tasks.matchToGame(plain, end.position, plans))) ?? 'none';
  }

  async function conclude(picture: Opened, found: Match | 'none' | undefined): Promise<Status | undefined> {
    if (found === 'none') return { kind: 'no-line' };
    if (picture.from === '/lab') {
      await router.replace({ path: '/lab', query: { g: packLog(writeLog(gameOfCheck(picture.check))) } });
      const action = { label: 'Check it', run: () => router.push(PAGE) };
      useNotices().say({ text: 'This table was read from your picture.', action });
      return undefined;
    }
    const before = found ? knownLog() : '';
    if (found) followed.moveOn(before, found.line);
    else followed.begin(gameOfCheck(picture.check));
    Object.assign(picture, { isLater: !!found, logs: { before, after: followed.log } });
    await router.replace('/follow');
    return undefined;
  }

  let latest: symbol | undefined;

  /** Does slow work, which gives the next status. It comes to nothing once the player has left or begun anew. */
  async function run(work: (isWanted: () => boolean) => Promise<Status | undefined>): Promise<void> {
    const mine = Symbol();
    latest = mine;
    const isWanted = (): boolean => latest === mine && destinationOf(router) === PAGE;
    const next = await work(isWanted).catch((error): Status => ({ kind: 'refused', text: `${messageOf(error)}.` }));
    if (latest === mine) status.value = isWanted() ? next : undefined;
  }

  /** The page on which the last picture was brought in, for another that is tried in its place. */
  let from = opened.value?.from ?? '/';

  const open = (file: Blob, page = destinationOf(router)): Promise<void> =>
    run(async (isWanted) => {
      if (page !== PAGE) from = page;
      status.value = { kind: 'busy', text: 'Reading the picture…' };
      await router.push(PAGE);
      const { reading, size } = await readPictureFile(file, (share) => {
        if (isWanted() && status.value?.kind === 'busy') status.value = { ...status.value, share };
      });
      const id = newId();
      if (isWanted()) await keepImage(id, file);
      if (!isWanted()) return undefined;
      const check = checkOf(reading, useSettings().settings.variant);
      record.value = { opened: { id, size, check, from, isLater: false } };
      const picture = record.value.opened!;
      const found = await match(picture);
      if (!isWanted()) return undefined;
      if (typeof found === 'object') Object.assign(picture, { check: found.check, isLater: true });
      const draft = draftOf(picture.check);
      const needsCheck = doubtsIn(picture.check).length > 0 || faultOf(draft) || totalProblem(draft);
      return needsCheck ? undefined : conclude(picture, found);
    });

  /** Goes on with the table as the player has checked it. */
  const finish = (asNewGame = false): Promise<void> =>
    run(async (isWanted) => {
      const picture = opened.value;
      const found = picture && !asNewGame ? await match(picture) : undefined;
      return picture && isWanted() ? conclude(picture, found) : undefined;
    });

  return { opened, status, image, isFollowed, open, finish };
});
