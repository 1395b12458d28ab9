<script setup lang="ts">
import ModalSheet from './ModalSheet.vue';

const emit = defineEmits<{ close: [] }>();

const GROUPS: Record<string, [keys: string[], does: string][]> = {
  'On a board (Tab reaches its columns)': [
    [['←', '→'], 'Go to the next column'],
    [['Enter'], 'Pick up the run, or put it down. Twice sends it to the best spot'],
    [['↑', '↓'], 'Pick up more cards, or fewer'],
    [['1', '…', '0'], 'Pick up from that column, or put down on it'],
    [['D'], 'Deal'],
    [['Esc'], 'Put the cards back, then leave the columns'],
  ],
  'In a game': [
    [['U', 'R'], 'Undo, redo'],
    [['H'], 'Hint: again for more'],
    [['N'], 'New deal'],
  ],
  'Following a game played elsewhere': [[['N', 'U'], 'Make the plan’s next move, undo']],
  'In a puzzle': [
    [['U'], 'Undo'],
    [['Home', 'End'], 'Start again, back to your try'],
    [['H'], 'Hint'],
    [['→'], 'The next step of the solution'],
    [['N'], 'The next puzzle'],
  ],
  'In a review, or on a lesson’s board': [
    [['←', '→'], 'Step back, step forward. On a column, use [ and ]'],
    [['Home', 'End'], 'The start, the end'],
    [['P', 'N'], 'In a review: the previous mark, the next mark'],
    [['B'], 'At a mark: the better line'],
    [['Esc'], 'In a review: back to the game'],
    [['A'], 'In a review: autoplay'],
  ],
};
</script>

<template>
  <ModalSheet title="Help" @close="emit('close')">
    <p>
      Drag a run, or tap it and then tap its new column. Double-click or double-tap sends it to the best spot. Tap the
      stock to deal. In a game, one drag also carries a mixed run, if there is room to move it in parts. To swap two
      tails, drop one on the other.
    </p>
    <p>
      The edge of a card shows how it lies. A faint line is a suit join, an amber line is an off-suit join, and a dark
      step is a break, where the ranks are out of order.
      <RouterLink to="/learn/the-rules" @click="emit('close')">The rules of Spider</RouterLink> explains these.
    </p>
    <template v-for="(rows, group) in GROUPS" :key="group">
      <h3>{{ group }}</h3>
      <table>
        <tbody>
          <tr v-for="[keys, does] in rows" :key="does">
            <th scope="row">
              <kbd v-for="key in keys" :key="key">{{ key }}</kbd>
            </th>
            <td>{{ does }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </ModalSheet>
</template>

<style scoped>
table {
  font-size: 0.9rem;
}

th {
  width: 7rem;
}

kbd {
  margin-right: 0.2rem;
}
</style>
