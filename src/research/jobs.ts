import { judgedStretch } from './analysis';
import { drillFrom } from './drill';
import { engineGame, solverGame } from './games';
import { plantedError } from './planted';
import { adviceGames } from './study/trial';
import { trainRound } from './training/round';

/** What a thread can be asked to do. Inputs and outputs are plain data. */
export const JOBS = { trainRound, engineGame, solverGame, adviceGames, drillFrom, plantedError, judgedStretch };
