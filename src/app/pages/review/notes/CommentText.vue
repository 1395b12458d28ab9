<script setup lang="ts">
// Comments as prose. A log wraps its lines anywhere, so only a blank line starts a paragraph.
import { computed } from 'vue';
import CardText from '../../../ui/CardText.vue';

const { comments } = defineProps<{ comments: readonly string[] }>();
const paragraphs = computed(() => comments.flatMap((comment) => comment.split(/\n\s*\n/)));
</script>

<template>
  <div class="commentary">
    <p v-for="(text, index) in paragraphs" :key="index"><CardText :text /></p>
  </div>
</template>

<style scoped>
.commentary {
  font: 1.08em/1.45 var(--serif);
}

p {
  margin: 0.4em 0;
}
</style>
