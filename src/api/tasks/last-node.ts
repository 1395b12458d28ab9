import { readLog } from '../../formats/read';
import { endOf, type GameNode } from '../../game/tree';

/** The end of a log's main line, which is the table that most tasks are about. */
export const lastNodeOf = (log: string): GameNode => endOf(readLog(log).root);
