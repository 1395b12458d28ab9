import type { RuleId } from '../../../method/method';
import type { VariantId } from '../../../rules/variant';

/** The task that announces no goal. */
export const PLAY_ON = 'Play on to the next card.';

export const checklistLink = (variant: VariantId, rule: RuleId): { text: string; to: string } => ({
  text: 'The checklist',
  to: `/learn/checklist?game=${variant}&rule=${rule}`,
});
