// The script of the offline page: the review's own screen, on a game and an analysis that are written into the file.
import { createPinia } from 'pinia';
import { createApp, type FunctionalComponent, h } from 'vue';
import type { OfflineData } from '../../export/offline-page';
import { readLog } from '../../formats/read';
import '../style/suit-font.css';
import '../style/theme.css';
import '../style/base.css';
import '../style/controls.css';
import OfflineReview from './OfflineReview.vue';

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';
const { log, analysis } = JSON.parse(textOf('data')) as OfflineData;

/** There is no site here for a link to lead to, so it is left as its words. */
const Unlinked: FunctionalComponent = (_, { slots }) => h('span', slots.default?.());
Unlinked.props = ['to'];

createApp(OfflineReview, { game: readLog(log), analysis, log })
  .use(createPinia())
  .component('RouterLink', Unlinked)
  .mount('#review');
