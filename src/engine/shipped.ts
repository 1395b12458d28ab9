import type { VariantId } from '../rules/variant';
import { fromBase64 } from './bytes';
import general from './networks/general.bin?base64';
import spider from './networks/spider.bin?base64';
import { Searcher } from './searcher';
import { unpackWeights } from './weights';

/** The file, in base64, of the network that plays a variant. Four-suit Spider has one of its own. */
export const networkOf = (profile: VariantId): string =>
  profile === 'spider' || profile === 'relaxed-spider' ? spider : general;

const unpacked = new Map<string, Int16Array>();

function weightsOf(profile: VariantId): Int16Array {
  const file = networkOf(profile);
  const weights = unpacked.get(file) ?? unpackWeights(fromBase64(file));
  unpacked.set(file, weights);
  return weights;
}

let searcher: Searcher | undefined;

/** This thread's searcher, with the trained weights. It is made on first use. */
export const shippedSearcher = (): Searcher => (searcher ??= new Searcher(weightsOf));
