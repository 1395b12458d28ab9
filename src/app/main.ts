import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { router } from './router';
import './style/fonts.css';
import './style/theme.css';
import './style/base.css';
import './style/controls.css';

createApp(App).use(createPinia()).use(router).mount('#app');
