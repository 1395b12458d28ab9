import { adviceTasks } from './advice';
import { labTasks } from './lab';
import { playTasks } from './play';
import { reviewTasks } from './review';

export type { Answer } from '../answer';

/** What the app asks of its workers. Logs go in, and plain data comes out. */
export const tasks = { ...adviceTasks, ...reviewTasks, ...playTasks, ...labTasks };
