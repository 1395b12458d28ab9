import type { TableKind } from './kind';
import { JUDGEMENT } from './judgement-tables';
import { OTHER_GAMES } from './other-games';
import { TECHNIQUE } from './technique-tables';

export const TABLE_KINDS: Record<string, TableKind> = { ...TECHNIQUE, ...JUDGEMENT, ...OTHER_GAMES };
