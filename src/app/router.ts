import { createRouter, createWebHashHistory } from 'vue-router';
import { trackHeading } from './shell/heading';

/** Routes live after the `#`, so the site needs no server rules and works from any sub-path. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: () => import('./shell/HomePage.vue') },
    { path: '/learn', component: () => import('./lesson/CoursePage.vue') },
    { path: '/learn/:slug', component: () => import('./lesson/LessonPage.vue'), props: true },
    { path: '/drill', component: () => import('./lesson/DrillPage.vue') },
    { path: '/review/:name?', component: () => import('./replay/ReviewPage.vue') },
    { path: '/editor', component: () => import('./replay/EditorPage.vue') },
    { path: '/lab', component: () => import('./lab/LabPage.vue') },
    { path: '/play', component: () => import('./play/PlayPage.vue') },
    { path: '/library', component: () => import('./library/LibraryPage.vue') },
    { path: '/:rest(.*)', component: () => import('./shell/MissingPage.vue') },
  ],
  scrollBehavior: (to, from, saved) => (to.path === from.path ? false : (saved ?? { top: 0 })),
});
trackHeading(router);
