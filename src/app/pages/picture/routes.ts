import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/picture', component: () => import('./PicturePage.vue') }] satisfies RouteRecordRaw[];
