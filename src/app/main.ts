import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { router } from './router';
import './style/fonts.css';
import './style/theme.css';
import './style/base.css';
import './style/controls.css';
// Nearly every page needs these, and they compress better and come sooner as part of the first script.
import '../rules/setup';
import './board/CardTable.vue';
import './ui/page-title';

createApp(App).use(createPinia()).use(router).mount('#app');
