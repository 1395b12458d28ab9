<script setup lang="ts">
// The two settings that train the method, offered beside the table where there is room for them.
import { useCoaching } from '../../storage/coaching';
import { useSettings } from '../../storage/settings';

const { settings } = useSettings();
const isCoached = useCoaching();
</script>

<template>
  <div class="aids">
    <label>
      <input v-model="isCoached" type="checkbox" />
      <span>Coach<small>Stops you when a safe step is left.</small></span>
    </label>
    <label>
      <input v-model="settings.liveCount" type="checkbox" />
      <span>Live count<small>Shows what each move does to the count.</small></span>
    </label>
  </div>
</template>

<style scoped>
.aids {
  margin-top: 0.3rem;
}

label {
  display: flex;
  gap: 0.6rem;
  padding-block: 0.4rem;
  font-size: 0.9rem;
  font-weight: 500;
  line-height: 1.3;
  cursor: pointer;
}

small {
  display: block;
}

@media (max-width: 899px), (max-height: 480px) {
  .aids {
    display: none;
  }
}
</style>
