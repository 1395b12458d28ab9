import { SpinneretError } from '../base/error';

export const refusal = (cause: string): SpinneretError => new SpinneretError('picture', cause);

export const NO_TABLE =
  'No columns of cards were found in this picture. It should be a screenshot of the whole table, the right way up';
