import { expose } from 'comlink';
import { gameReaderTasks } from './game-reader-tasks';

expose(gameReaderTasks);
