import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/learn', component: () => import('./CoursePage.vue') },
  { path: '/learn/:slug', component: () => import('./LessonPage.vue'), props: true },
] satisfies RouteRecordRaw[];
