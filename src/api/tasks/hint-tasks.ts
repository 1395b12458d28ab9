import type { Sight } from '../../method/method';
import { type Answer, type Asked, judgeAnswer } from '../answer';
import { type Coaching, coachingOn } from '../coaching';
import { type Hint, hintAt, type Level } from '../replies';
import { type StepHint, stepHintAt } from '../step-hint';
import { lastNodeOf } from './last-node';

export const adviceTasks = {
  hint: (log: string, level: Level): Hint => hintAt(lastNodeOf(log), level),
  stepHint: (log: string, sight: Sight): StepHint => stepHintAt(lastNodeOf(log), sight),
  coaching: (log: string, movePly: number, sight: Sight): Coaching => coachingOn(lastNodeOf(log), movePly, sight),
  answer: (log: string, fromPly: number, asked?: Asked): Answer => judgeAnswer(lastNodeOf(log), fromPly, asked),
};
