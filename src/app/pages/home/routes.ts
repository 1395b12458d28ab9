import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/', component: () => import('./HomePage.vue') }] satisfies RouteRecordRaw[];
