import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/drill', component: () => import('./DrillPage.vue') }] satisfies RouteRecordRaw[];
