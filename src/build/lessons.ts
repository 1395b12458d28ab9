import type { Plugin } from 'vite';

export const lessonsPlugins = (): Plugin[] => [];
