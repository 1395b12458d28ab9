// Tests of a line that several kinds share.
import { SET_SIZE } from '../../../rules/card';
import type { Decision } from '../decision';
import { clearsColumn, type DescribedLine, gapsGained, lastShift, parkings, turnsCard } from '../described-line';
import type { TableKind } from './kind';

export const hasNoGap = (plan: DescribedLine): boolean => plan.gapsBefore.length === 0 && !clearsColumn(plan);

export const keepsGap = (plan: DescribedLine): boolean =>
  plan.gapsBefore.length > 0 && gapsGained(plan) >= 0 && turnsCard(plan);

export const spendsLastGap = (line: DescribedLine): boolean =>
  turnsCard(line) && lastShift(line).lands === 'floor' && line.gapsAfter.length === 0;

export const isShorter = (other: DescribedLine, plan: DescribedLine): boolean => other.moves.length < plan.moves.length;

export const isAsLong = (other: DescribedLine, plan: DescribedLine): boolean =>
  other.moves.length === plan.moves.length;

export const hiddenUnder = (line: DescribedLine, { position }: Decision): number =>
  position.columns[line.turns[0]].down.length;

export const sorts = (plan: DescribedLine): boolean =>
  turnsCard(plan) && hasNoGap(plan) && plan.suitJoins >= 3 && parkings(plan).length === 0;

export const empties = (plan: DescribedLine): boolean =>
  turnsCard(plan) && plan.gapsBefore.length === 0 && gapsGained(plan) > 0;

export const opensShorterColumn: TableKind['tempts'] = (other, plan, decision) =>
  turnsCard(other) &&
  isAsLong(other, plan) &&
  lastShift(other).to === lastShift(plan).to &&
  lastShift(other).lands === lastShift(plan).lands &&
  hiddenUnder(other, decision) > hiddenUnder(plan, decision) + 1;

export const KING = SET_SIZE;
