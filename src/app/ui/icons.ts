/** Strokes in a box of 24 by 24. */
export const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'M15 6l-7 6 7 6',
  forward: 'M9 6l7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12M15 6v12',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  hint: 'M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  checklist: 'M4 7l2 2 3-4M13 7h7M4 16l2 2 3-4M13 16h7',
  deal: 'M6 3h12v18H6zM12 9v6M9 12h6',
  review: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 17.5v.1M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
};

export type IconName = keyof typeof ICONS;
