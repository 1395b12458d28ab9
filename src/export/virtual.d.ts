/** Made by src/build/offline-page-bundle.ts. */
declare module 'virtual:offline-page' {
  export const script: string;
  export const style: string;
}
