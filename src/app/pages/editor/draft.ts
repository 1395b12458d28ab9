import { rulesOf, type VariantId } from '../../../rules/variant';

/** A position as it is being entered. */
export interface Draft {
  variant: VariantId;
  columns: { down: number; up: string }[];
  stock: number;
  collected: string;
}

/** The opening layout of a variant, with no face-up card entered yet. */
export function openingDraft(variant: VariantId): Draft {
  const { hidden, openRows, packs } = rulesOf(variant);
  const dealt = hidden.reduce((sum, down) => sum + down + openRows, 0);
  return { variant, columns: hidden.map((down) => ({ down, up: '' })), stock: packs * 52 - dealt, collected: '' };
}

/** Column N is on line N + 1, which is how a fault finds its field. */
export function logOf({ variant, columns, stock, collected }: Draft): string {
  const lines = columns.map(({ down, up }, index) => `${index + 1}: ${down ? `${down} |` : ''} ${up}`);
  return [`[Variant "${variant}"]`, ...lines, `stock: ${stock || ''}`, `collected: ${collected}`].join('\n');
}
