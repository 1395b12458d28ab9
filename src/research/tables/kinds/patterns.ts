// Tests of a line that several kinds share.
import { SET_SIZE } from '../../../rules/card';
import type { Decision } from '../decision';
import { clearsColumn, gapsGained, lastHop, parkings, type ReadLine, turnsCard } from '../told-line';
import type { TableKind } from './kind';

export const hasNoGap = (plan: ReadLine): boolean => plan.gapsBefore.length === 0 && !clearsColumn(plan);

export const keepsGap = (plan: ReadLine): boolean =>
  plan.gapsBefore.length > 0 && gapsGained(plan) >= 0 && turnsCard(plan);

export const spendsLastGap = (line: ReadLine): boolean =>
  turnsCard(line) && lastHop(line).lands === 'floor' && line.gapsAfter.length === 0;

export const isShorter = (other: ReadLine, plan: ReadLine): boolean => other.moves.length < plan.moves.length;

export const isAsLong = (other: ReadLine, plan: ReadLine): boolean => other.moves.length === plan.moves.length;

export const hiddenUnder = (line: ReadLine, { position }: Decision): number =>
  position.columns[line.turns[0]].down.length;

export const sorts = (plan: ReadLine): boolean =>
  turnsCard(plan) && hasNoGap(plan) && plan.suitJoins >= 3 && parkings(plan).length === 0;

export const empties = (plan: ReadLine): boolean =>
  turnsCard(plan) && plan.gapsBefore.length === 0 && gapsGained(plan) > 0;

export const opensShorterColumn: TableKind['tempts'] = (other, plan, decision) =>
  turnsCard(other) &&
  isAsLong(other, plan) &&
  lastHop(other).to === lastHop(plan).to &&
  lastHop(other).lands === lastHop(plan).lands &&
  hiddenUnder(other, decision) > hiddenUnder(plan, decision) + 1;

export const KING = SET_SIZE;
