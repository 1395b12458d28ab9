import 'fake-indexeddb/auto';
import { createPinia, disposePinia } from 'pinia';
import { useTable } from '../../../src/app/pages/play/table';
import { archiveOf, unpacked } from '../../../src/app/storage/games/archive';
import * as database from '../../../src/app/storage/games/database';
import { useLibrary } from '../../../src/app/storage/games/library';
import { readGames } from '../../../src/formats/read';
import { nextTick } from 'vue';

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
export function openTab() {
  const pinia = createPinia();
  const library = useLibrary(pinia);
  const tab = {
    pinia,
    library,
    table: useTable(pinia),
    exported: () => archiveOf(library.records, '{}'),
    async imports(text, kind = 'study') {
      const { records, unclaimed } = unpacked(readGames(text));
      const placed = await library.add([...records, ...unclaimed.map((record) => ({ ...record, kind }))]);
      return placed.map(({ outcome }) => outcome);
    },
  };
  tabs.push(tab);
  return tab;
}

export const stored = async () => (await settled(), database.readAll());

export async function freshBrowser() {
  for (const { id } of await stored()) await database.remove(id);
  for (const { pinia } of tabs.splice(0)) disposePinia(pinia);
  mail = [];
  localStorage.clear();
}
