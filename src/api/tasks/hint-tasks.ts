import { type Answer, judgeAnswer, type Retry, retryAt } from '../answer';
import { type Hint, hintAt, type Level } from '../replies';
import { lastNodeOf } from './last-node';

export const adviceTasks = {
  hint: (log: string, level: Level): Hint => hintAt(lastNodeOf(log), level),
  answer: (log: string, fromPly: number): Answer => judgeAnswer(lastNodeOf(log), fromPly),
  retry: (log: string, fromPly: number, played: readonly string[]): Retry => retryAt(lastNodeOf(log), fromPly, played),
};
