import type { Plugin } from 'vite';

export const offlinePagePlugins = (): Plugin[] => [];
