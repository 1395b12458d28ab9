import { engineGame, solverGame } from './games';
import { trainRound } from './training/round';

/** What a thread can be asked to do. Inputs and outputs are plain data. */
export const JOBS = { trainRound, engineGame, solverGame };
