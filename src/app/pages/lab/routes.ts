import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/lab', component: () => import('./LabPage.vue') }] satisfies RouteRecordRaw[];
