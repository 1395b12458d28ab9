import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import { isNewPage, trackDestination } from './ui/destination';

/** Each folder of `pages` names its own addresses. */
const pages = import.meta.glob<RouteRecordRaw[]>('./pages/*/routes.ts', { eager: true, import: 'default' });

/** Routes live after the `#`, so the site needs no server rules and works from any sub-path. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: Object.values(pages).flat(),
  scrollBehavior: (to, from, saved) => isNewPage(to, from) && (saved ?? { top: 0 }),
});
trackDestination(router);
