import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/play', component: () => import('./PlayPage.vue') }] satisfies RouteRecordRaw[];
