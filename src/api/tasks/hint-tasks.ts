import type { Move } from '../../rules/move';
import { type Answer, judgeAnswer } from '../answer';
import { type Hint, hintAt, type Level } from '../replies';
import { lastNodeOf } from './last-node';

export const adviceTasks = {
  hint: (log: string, level: Level): Hint => hintAt(lastNodeOf(log), level),
  answer: (log: string, fromPly: number, played?: readonly Move[]): Answer =>
    judgeAnswer(lastNodeOf(log), fromPly, played),
};
