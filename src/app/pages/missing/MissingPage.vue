<script setup lang="ts">
import { usePageTitle } from '../../ui/page-title';

usePageTitle('Not found');
</script>

<template>
  <div class="page">
    <h1>There is no such page</h1>
    <p>Try the <RouterLink to="/learn">course</RouterLink>, or <RouterLink to="/">start again</RouterLink>.</p>
  </div>
</template>
