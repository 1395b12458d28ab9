<script setup lang="ts">
import { useRouter } from 'vue-router';
import GameWarnings from '../../opening/GameWarnings.vue';
import { usePageTitle } from '../../ui/page-title';
import { useFollowed } from '../../following/followed';
import FollowedTable from './FollowedTable.vue';

usePageTitle('Follow a game');
const followed = useFollowed();
if (!followed.game) void useRouter().replace('/editor');
</script>

<template>
  <div class="wide follow">
    <h1 class="unseen">Follow a game</h1>
    <GameWarnings v-if="followed.game" :game="followed.game" @retag="followed.retag" />
    <FollowedTable v-if="followed.game" :game="followed.game" />
  </div>
</template>

<style scoped>
.follow {
  padding-block: 0.4rem 0;
}
</style>
