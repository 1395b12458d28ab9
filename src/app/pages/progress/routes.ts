import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/progress', component: () => import('./ProgressPage.vue') }] satisfies RouteRecordRaw[];
