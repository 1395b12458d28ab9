// Every app numbers its deals in its own way, and only PySolFC's numbers are ours. No list could hold all the others,
// so beside a deal number, any name that is not known to be harmless is taken for one.
import { quoted } from '../../base/english';
import { SpinneretError } from '../../base/error';
import { END, pattern, START } from './vocabulary';

const OURS = pattern('pysol|spinneret');
/** Names that people write in lower case, an address, and words for an app that goes unnamed. */
const ELSEWHERE = pattern(
  `${START}(?:kpat\\w*|aisleriot|gnome|microsoft|ms|windows|mobilityware|solitaired|green ?felt|solsuite|solitaire (?:bliss|collection)|(?:of|good|247) solitaire|[\\w-]{1,60}\\.(?:com|net|org|io|app)|app|(?:web)?site|online|i?phone|ipad|ios|android|daily)${END}`,
);
const CAPITALISED = /\p{Lu}\p{L}+/gu;
/** The game's own names, and words that begin a post's sentences. */
const NO_NAME = pattern(
  '^(?:spider|solitaire|suits?|deal|game|moves?|my|the|this|that|an?|any\\w*|another|here|it|is|can|could|how|what|why|who|where|hi|hello|hey|help|please|thanks?|stuck|lost|won|tr(?:y|ied)|play(?:ed|ing)?|just|still|so|hard|tough|easy|nice|good|great|last|today|yesterday|\\w+day)$',
);

/** Refuses a deal number whose `prose` speaks of another app, and warns of one that might be another's. */
export function doubtsOfDealNumber(number: string, prose: string): string[] {
  if (OURS.test(prose)) return [];
  const app = ELSEWHERE.exec(prose)?.[0] ?? prose.match(CAPITALISED)?.find((word) => !NO_NAME.test(word));
  if (app) {
    const cause = `This deal number seems to come from another app (${quoted(app)}), and another app’s deal numbers are not ours: the same number has other cards here`;
    const help = `Open its save, or enter the table from a picture of it. For a deal of Spinneret or PySolFC, write [Deal ${quoted(number)}]`;
    throw new SpinneretError('other-app', `${cause}. ${help}`);
  }
  const saysMore = /\p{L}{2}/u.test(prose.replace(/spider|solitaire/gi, ''));
  return saysMore
    ? [`This is deal ${number} of Spinneret and PySolFC. In any other app that number has other cards.`]
    : [];
}
