import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/editor', component: () => import('./EditorPage.vue') },
  { path: '/editor/start', component: () => import('./StartPage.vue') },
] satisfies RouteRecordRaw[];
