// The trained networks in `weights/`. For Node the build embeds them, so every call is synchronous. For the browser it
// gives their addresses, and a worker fetches each when a task first needs it.
import files, { type NetworkFile } from 'virtual:networks';
import type { Rules, VariantId } from '../../rules/variant';
import { fromBase64 } from '../../base/embedded';
import { readNetwork } from './file';
import { nearestAmong } from './nearest-variant';
import { type Network, weightsWith } from './network';

/** The variant whose weights and win chances serve these rules. */
export const trainedVariantOf = nearestAmong(files.flatMap(({ variants }) => variants));

/** Of the networks that know a variant, the one that knows fewest others plays it. */
export function networkFileOf(variant: VariantId): NetworkFile {
  return files
    .filter(({ variants }) => variants.includes(variant))
    .reduce((best, next) => (next.variants.length < best.variants.length ? next : best));
}

class NotFetched extends Error {
  readonly url: string;

  constructor(url: string) {
    super(`The network at ${url} has not been fetched`);
    this.url = url;
  }
}

const fetched = new Map<string, Network>();

function networkIn(file: NetworkFile): Network {
  if ('base64' in file) return readNetwork(fromBase64(file.base64));
  const network = fetched.get(file.url);
  if (!network) throw new NotFetched(file.url);
  return network;
}

const weightsByVariant = new Map<VariantId, Int16Array>();

export function shippedWeights(rules: Rules): Int16Array {
  const variant = trainedVariantOf(rules);
  const weights = weightsByVariant.get(variant) ?? weightsWith(networkIn(networkFileOf(variant)), [variant]);
  weightsByVariant.set(variant, weights);
  return weights;
}

async function fetchNetwork(url: string): Promise<Network> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error('The engine for this game could not be fetched. Check the connection, and reload the page.');
  return readNetwork(new Uint8Array(await response.arrayBuffer()));
}

/** Runs a task in the browser. If it meets a network that is not there yet, that is fetched and it starts again. */
export async function withNetworks<Result>(task: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof NotFetched)) throw error;
    fetched.set(error.url, await fetchNetwork(error.url));
    return withNetworks(task);
  }
}
