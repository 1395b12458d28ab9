// Pages and readers load on demand. A change of address that comes late must not undo one that the player has asked for.
import type { RouteLocationNormalized, RouteLocationRaw, Router } from 'vue-router';

let loading: RouteLocationNormalized | undefined;
let rewritten: string | undefined;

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

/** Gives the page at `path` another address for what it shows, unless the player has left it or is on the way out. */
export function rewriteAddress(router: Router, path: string, address: RouteLocationRaw): void {
  if (router.currentRoute.value.path !== path || destinationOf(router) !== path) return;
  rewritten = router.resolve(address).fullPath;
  void router.replace(address);
}

/** A page that has only rewritten its address keeps its focus, its scrolling and its notices. */
export const isNewPage = (to: RouteLocationNormalized, from: RouteLocationNormalized): boolean =>
  to.path !== from.path && !(to.fullPath === rewritten && to.matched[0] === from.matched[0]);
