import type { Plugin } from 'vite';

export const puzzlesPlugins = (): Plugin[] => [];
