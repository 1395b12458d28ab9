import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/editor', component: () => import('./EditorPage.vue') }] satisfies RouteRecordRaw[];
