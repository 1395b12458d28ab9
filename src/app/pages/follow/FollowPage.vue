<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import GameWarnings from '../../opening/GameWarnings.vue';
import { useInbox } from '../../opening/inbox';
import { usePageTitle } from '../../ui/page-title';
import { useFollowed } from './followed';
import FollowedTable from './FollowedTable.vue';

usePageTitle('Follow a game');
const followed = useFollowed();
const inbox = useInbox();
const arrival = computed(() => followed.game && inbox.justOpened(followed.game));
if (!followed.game) void useRouter().replace('/editor');
</script>

<template>
  <div class="wide follow">
    <h1 class="unseen">Follow a game</h1>
    <GameWarnings v-if="arrival" :arrival />
    <FollowedTable v-if="followed.game" :game="followed.game" />
  </div>
</template>

<style scoped>
.follow {
  padding-block: 0.4rem 0;
}
</style>
