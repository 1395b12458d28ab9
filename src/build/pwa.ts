import type { VitePWAOptions } from 'vite-plugin-pwa';

/**
 * A picture or video that another app shares never reaches the network. It waits in a cache for the page that reads it. This is
 * copied into the service worker as text, so it can use nothing else of this file.
 */
async function takeSharedPicture({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const picture = (await request.formData()).get('picture');
  if (picture) await (await caches.open('shared-picture')).put(url, new Response(picture));
  return Response.redirect(new URL('./#/picture?shared=1', url), 303);
}

export const PWA: Partial<VitePWAOptions> = {
  // A new version waits until the player accepts it, so that it never replaces the page in mid-move.
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: 'Spinneret',
    short_name: 'Spinneret',
    description: 'Learn, play and review Spider solitaire',
    display: 'standalone',
    theme_color: '#22584a',
    background_color: '#faf7f0',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
    share_target: {
      action: 'share',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { files: [{ name: 'picture', accept: ['image/*', 'video/*'] }] },
    },
  },
  workbox: {
    // Every network is stored in the background, so that every variant works offline. A page waits only for its own.
    globPatterns: ['**/*.{js,css,html,svg,woff2,ttf,bin}', 'lessons/*.json'],
    // `workers/reader-cache.ts` stores each when it is first needed.
    globIgnores: ['assets/{picture,recording}-worker-*.js'],
    clientsClaim: true,
    // Every address of the app is its one page and a hash, so any other page belongs to something hosted beside it.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      // A tab that was open through an update still runs the last version, whose files `ui/offline.ts` has kept.
      { urlPattern: /\/assets\//, handler: async ({ request }) => (await caches.match(request)) ?? fetch(request) },
      { urlPattern: /\/share$/, method: 'POST', handler: takeSharedPicture },
      // A teacher's folder changes from save to save, so it is never cached. With no server, it is empty.
      {
        urlPattern: /\/folder\.json(\?|$)/,
        handler: 'NetworkOnly',
        options: { plugins: [{ handlerDidError: async () => new Response('{"live":false,"files":[]}') }] },
      },
    ],
  },
};
