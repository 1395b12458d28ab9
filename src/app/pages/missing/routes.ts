import type { RouteRecordRaw } from 'vue-router';

export default [{ path: '/:rest(.*)', component: () => import('./MissingPage.vue') }] satisfies RouteRecordRaw[];
