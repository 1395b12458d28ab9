import { adviceTasks } from './hint-tasks';
import { labTasks } from './lab-tasks';
import { playTasks } from './table-tasks';
import { reviewTasks } from './review-tasks';
import { trainingTasks } from './training-tasks';

export type { Answer } from '../answer';

/** What the app asks of its workers. Logs go in, and plain data comes out. */
export const tasks = { ...adviceTasks, ...reviewTasks, ...playTasks, ...labTasks, ...trainingTasks };
