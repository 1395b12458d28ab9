import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/train/:id?', component: () => import('./TrainPage.vue'), props: true },
] satisfies RouteRecordRaw[];
