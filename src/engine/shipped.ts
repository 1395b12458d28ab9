import { fromBase64 } from './bytes';
import { Searcher } from './searcher';
import weights from './weights.bin?base64';

let searcher: Searcher | undefined;

/** This thread's searcher, with the trained weights. It is made on first use. */
export function shippedSearcher(): Searcher {
  if (!searcher) {
    searcher = new Searcher();
    searcher.setWeights(new Int16Array(fromBase64(weights).buffer));
  }
  return searcher;
}
