import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/library', component: () => import('./LibraryPage.vue') }] satisfies RouteRecordRaw[];
