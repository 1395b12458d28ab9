import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/review/:name?', component: () => import('./ReviewPage.vue') }] satisfies RouteRecordRaw[];
