import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/follow', component: () => import('./FollowPage.vue') }] satisfies RouteRecordRaw[];
