import type { Setup } from '../../../rules/setup';

export const [LABEL, TASK] = ['Try it · Spider', 'Turn 3 cards.'];

export const COLUMNS: Setup['columns'] = [
  { down: ['4C', '2D', 'KH'], up: ['8S'] },
  { down: ['6D', 'KD'], up: ['9H'] },
  { down: ['AC', '5H', 'KS'], up: ['3D'] },
  { down: ['5S', '2C', 'AH'], up: ['7C'] },
  { down: ['JD', '4H'], up: ['TD'] },
  { down: ['7D', '6S', 'AS'], up: ['5C'] },
];
