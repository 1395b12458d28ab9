<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { type LocationQuery, useRoute, useRouter } from 'vue-router';
import type { Game } from '../../../game/tree';
import { readVariant } from '../../../rules/spelling';
import { tagValue } from '../../../game/tags';
import { VARIANT_IDS } from '../../../rules/variant';
import { complain } from '../../workers/live';
import { copy, linkTo } from '../../ui/files';
import { destinationOf } from '../../ui/destination';
import { useSettings } from '../../storage/settings';
import { usePageTitle } from '../../ui/page-title';
import { randomNumber, tableGame, winnableNumber } from './deals';
import NewDealSheet from './NewDealSheet.vue';
import PlayTable from './PlayTable.vue';
import { useTable } from './table';

usePageTitle('Play');
const [route, router, table] = [useRoute(), useRouter(), useTable()];
const { settings } = useSettings();
const choosing = ref(false);

const dealQuery = ({ tags, root }: Game): Record<string, string> => ({
  variant: root.position.rules.variant,
  deal: tagValue(tags, 'Deal') ?? '',
});

/** The address always brings this game back: by its number until the first move, and then by its place in the library. */
const query = computed(() => {
  const { sitting } = table;
  return sitting && (sitting.cursor.node.ply > 0 ? { id: sitting.slot.id.value } : dealQuery(sitting.cursor.game));
});
const isShown = (wanted: LocationQuery): boolean => JSON.stringify(wanted) === JSON.stringify(query.value);

async function open({ id, variant, deal }: LocationQuery): Promise<void> {
  const usual = VARIANT_IDS.includes(settings.variant) ? settings.variant : 'spider';
  try {
    if (variant || deal)
      return table.start(
        tableGame(variant ? readVariant(String(variant)) : usual, deal ? String(deal) : randomNumber()),
      );
  } catch (error) {
    complain(error);
  }
  const unplayed = !id && table.sitting?.cursor.node.ply === 0;
  if (unplayed || (await table.resume(String(id ?? table.latest.id)))) return;
  const winnable = settings.winnableOnly
    ? await winnableNumber(usual, () => route.path === '/play').catch(complain)
    : undefined;
  table.start(tableGame(usual, winnable ?? randomNumber()));
}

const showAddress = (): unknown =>
  route.path === '/play' &&
  destinationOf(router) === '/play' &&
  !isShown(route.query) &&
  router.replace({ query: query.value });
const ready = ref(false);

async function follow(wanted: LocationQuery): Promise<void> {
  // On arrival a saved game is read afresh, since another tab may have moved it on.
  if (route.path !== '/play' || (ready.value && isShown(wanted))) return;
  await open(wanted);
  ready.value = true;
  showAddress();
}
watch(() => route.query, follow, { immediate: true });
watch(query, showAddress);

function deal(game: Game): void {
  choosing.value = false;
  table.start(game);
}

const share = (): unknown =>
  table.sitting &&
  copy(linkTo(`/play?${new URLSearchParams(dealQuery(table.sitting.cursor.game))}`), 'Link to this deal');
</script>

<template>
  <PlayTable
    v-if="ready && table.sitting"
    :key="table.sitting.cursor.key"
    :sitting="table.sitting"
    @new="choosing = true"
    @share="share"
  />
  <h1 v-else class="unseen">Play</h1>
  <NewDealSheet v-if="choosing" @deal="deal" @close="choosing = false" />
</template>
