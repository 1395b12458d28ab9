import 'fake-indexeddb/auto';
import { createPinia, disposePinia } from 'pinia';
import { useTable } from '../../../src/app/pages/play/table';
import { archiveOf, unpacked } from '../../../src/app/storage/games/archive';
import { connectionTo } from '../../../src/app/storage/connection';
import { useLibrary } from '../../../src/app/storage/games/library';
import { readGames } from '../../../src/formats/read-games';
import { nextTick } from 'vue';

const inTransaction = connectionTo('spinneret', (fresh) => fresh.createObjectStore('games', { keyPath: 'id' }));
const tabs = [];
const channels = new Set();
let mail = [];

/** Messages between tabs wait until `deliver`, as they do for a tab that the browser has put to sleep. */
globalThis.BroadcastChannel = class {
  constructor() {
    channels.add(this);
  }
  postMessage(data) {
    for (const other of channels) if (other !== this) mail.push(() => other.onmessage({ data }));
  }
  close() {
    channels.delete(this);
  }
};

export async function settled() {
  for (const { library } of tabs) await library.load();
  await nextTick();
}

export async function deliver() {
  await settled();
  for (const open of mail.splice(0)) await open();
  await settled();
}

/** One browser tab's stores. All tabs share one database. */
export function openTab({ isReloaded = false } = {}) {
  // A tab that is reloaded has the session that it had, and a new one has none.
  if (!isReloaded) sessionStorage.clear();
  const pinia = createPinia();
  const library = useLibrary(pinia);
  const tab = {
    pinia,
    library,
    table: useTable(pinia),
    exported: () => archiveOf(library.records, '{}'),
    async imports(text, kind = 'study') {
      const found = [...readGames(text)].map(({ game }) => unpacked(game)).filter(({ record }) => record);
      const placed = await library.add(
        found.map(({ record, isUnclaimed }) => (isUnclaimed ? { ...record, kind } : record)),
      );
      return placed.map(({ outcome }) => outcome);
    },
  };
  tabs.push(tab);
  return tab;
}

export const stored = async () => (await settled(), inTransaction('games', 'readonly', (games) => games.getAll()));

export async function freshBrowser() {
  await settled();
  await inTransaction('games', 'readwrite', (games) => games.clear());
  for (const { pinia } of tabs.splice(0)) disposePinia(pinia);
  mail = [];
  localStorage.clear();
  sessionStorage.clear();
}
