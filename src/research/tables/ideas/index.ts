import type { Idea } from './idea';
import { JUDGEMENT } from './judgement';
import { OTHER_GAMES } from './other-games';
import { TECHNIQUE } from './technique';

export const IDEAS: Record<string, Idea> = { ...TECHNIQUE, ...JUDGEMENT, ...OTHER_GAMES };
