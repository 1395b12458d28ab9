import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/recording', component: () => import('./RecordingPage.vue') }] satisfies RouteRecordRaw[];
