// Pages and readers load on demand. A change of address that comes late must not undo one that the player has asked for.
import type { RouteLocationNormalized, Router } from 'vue-router';

let loading: RouteLocationNormalized | undefined;

export function trackDestination(router: Router): void {
  const settle = (to: RouteLocationNormalized): void => {
    if (to === loading) loading = undefined;
  };
  router.beforeEach((to) => {
    loading = to;
  });
  router.afterEach(settle);
  router.onError((error, to) => {
    settle(to);
    // The router logs an error only when nothing listens for it.
    console.error(error);
  });
}

/** The path of the page that the player is on, or on the way to. */
export const destinationOf = (router: Router): string => (loading ?? router.currentRoute.value).path;
