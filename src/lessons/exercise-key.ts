import { tagValue } from '../game/tags';
import { tableKey } from '../rules/position';
import type { LessonBoard } from './board';

/** An exercise is known by its table and its goal, so progress survives edits to the lesson around it. */
export const exerciseKey = ({ game }: Pick<LessonBoard, 'game'>): string =>
  `${tableKey(game.root.position)} ${tagValue(game.tags, 'Goal')}`;
