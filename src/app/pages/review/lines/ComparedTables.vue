<script setup lang="ts">
import CardTable from '../../../board/CardTable.vue';
import { type EndTables, SIDES } from './end-tables';

const { room = 400 } = defineProps<{ comparison: EndTables; room?: number }>();
const CAPTION_HEIGHT = 28;
</script>

<template>
  <div class="compared">
    <figure v-for="{ value, label } in SIDES" :key="value">
      <figcaption :style="{ lineHeight: `${CAPTION_HEIGHT}px` }">{{ label }}</figcaption>
      <CardTable
        :position="comparison[value].table"
        :marks="comparison[value].marks"
        :label
        :room="room - CAPTION_HEIGHT"
      />
    </figure>
  </div>
</template>

<style scoped>
.compared {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
}

figure {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  margin: 0;
}

figcaption {
  font-weight: 600;
  text-align: center;
}
</style>
