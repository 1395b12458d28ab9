// An analysed game as one HTML file that needs no network. Its script is the review's own screen: see src/app/offline.
import { script, style } from 'virtual:offline-page';
import type { Analysis } from '../analysis/types';
import { escapeHtml } from '../base/html';
import { writeLog } from '../formats/write';
import { titleOf } from '../game/title';
import type { Game } from '../game/tree';
import { reportText } from './report-text';

/** What the file holds for its script. */
export interface OfflineData {
  readonly log: string;
  readonly analysis: Analysis;
}

/** With no `<` in it, no text of the player's can close the element that holds it. */
const embedded = (data: OfflineData): string => JSON.stringify(data).replaceAll('<', '\\u003c');

export function analysisPage(game: Game, analysis: Analysis): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(titleOf(game))}</title>
<style>${style}</style>
<div id="review"></div>
<noscript><pre style="white-space: pre-wrap">${escapeHtml(reportText(game, analysis))}</pre></noscript>
<script type="application/json" id="data">${embedded({ log: writeLog(game), analysis })}</script>
<script>${script}</script>
</html>
`;
}
