import { fromBase64 } from '../base/embedded';
import { type Networks, networksFrom } from './networks';
import weights from './weights.bin?url&inline';

let loaded: Networks | undefined;

export function trainedNetworks(): Networks {
  loaded ??= networksFrom(fromBase64(weights.slice(weights.indexOf(',') + 1)));
  return loaded;
}
