import { type Game, type GameNode, lineAfter } from '../game/tree';
import { titleOf } from '../game/title';
import { cardLabel } from '../rules/card';
import { escapeHtml } from '../base/html';
import { cardsOf } from '../rules/position';
import { percent } from '../base/english';
import { annotatedLog, noteText, verdictText } from './annotated-log';
import type { Analysis, JudgedMove } from '../analysis/types';

const STYLE = `
:root{color-scheme:light dark;font:16px/1.5 system-ui,sans-serif}body{max-width:64rem;margin:auto;padding:0 .5rem 2rem}
h1{font:600 1.6rem Georgia,serif}main{display:flex;flex-wrap:wrap;gap:1rem;align-items:start}
section{flex:2 1 30rem;min-width:0;position:sticky;top:0;background:Canvas}ol{flex:1 1 16rem;margin:0;padding-left:3rem}
#table{display:flex;gap:.6%;padding:1%;min-height:16rem;background:#22584a;border-radius:8px}#table>div{flex:1;min-width:0}
#table b,#table i{display:block;border-radius:4px 4px 0 0;border-top:1px solid #0007}#table i{height:4px;background:#9db3c9}
#table b{background:#fff;color:#16181d;font-size:clamp(11px,2.6vw,17px);line-height:1.2;text-align:center;white-space:nowrap}
#table b:last-child{padding-bottom:70%;border-radius:4px}#table .red{color:#b81d24}#table .lit{background:#ffe48a}
svg{width:100%;height:4rem;background:#8882}li{cursor:pointer;overflow-wrap:anywhere}li p{margin:0 0 .4rem;font-size:.9rem}
li[aria-current]{background:#8883}button{font:inherit;padding:.3rem 1rem}pre{white-space:pre-wrap;overflow-wrap:anywhere}`;

const SCRIPT = `
const tables=JSON.parse(document.getElementById('data').textContent),items=[...document.querySelectorAll('ol>li')];let at=0;
const make=(tag,text,name)=>Object.assign(document.createElement(tag),{textContent:text,className:name});
function go(to){at=Math.max(0,Math.min(tables.length-1,to));const t=tables[at];
document.getElementById('table').replaceChildren(...t.columns.map(([down,up])=>{const column=make('div','','');
for(let n=0;n<down;n++)column.append(make('i','',''));
for(const card of up)column.append(make('b',card.replace('*',''),(/[♥♦]/.test(card)?'red ':'')+(card.includes('*')?'lit':'')));return column}));
document.getElementById('state').textContent='Move '+at+' · stock '+t.stock+' · sets '+t.sets+t.chance;
document.querySelector('line').setAttribute('transform','translate('+at+')');
items.forEach((item,index)=>index+1===at?item.setAttribute('aria-current','step'):item.removeAttribute('aria-current'))}
items.forEach((item,index)=>item.onclick=()=>go(index+1));
document.getElementById('back').onclick=()=>go(at-1);document.getElementById('next').onclick=()=>go(at+1);
onkeydown=event=>{const step={ArrowLeft:-1,ArrowRight:1}[event.key];if(step)go(at+step)};go(0);`;

function tableOf({ position }: GameNode, chance: number | null, lit: readonly number[]): object {
  const columns = position.columns.map(({ down, up }) => [
    down.length,
    cardsOf(up).map((card, at) => cardLabel(card) + (lit.includes(up[at].id) ? '*' : '')),
  ]);
  return {
    columns,
    stock: position.stock.length,
    sets: position.collected.length,
    chance: chance === null ? '' : ` · win chance ${percent(chance)}`,
  };
}

const paragraphs = (texts: readonly (string | undefined)[]): string =>
  texts.map((text) => (text ? `<p>${escapeHtml(text)}</p>` : '')).join('');

function itemOf(node: GameNode, move: JudgedMove): string {
  const better = move.notes.find(({ line }) => line.length > 0);
  const texts = [
    verdictText(move),
    ...move.notes.map(noteText),
    better && `Better, after move ${better.from}: ${better.line.join(' ')}`,
    ...node.comments,
  ];
  return `<li>${move.move}${paragraphs(texts)}</li>`;
}

/** An analysed game as one HTML file that needs no network. */
export function analysisPage(game: Game, analysis: Analysis): string {
  const { moves, summary, report } = analysis;
  const nodes = lineAfter(game.root).slice(0, moves.length);
  const title = escapeHtml(titleOf(game));
  const chances = [summary.winChance, ...moves.map((move) => move.winChance)];
  const tables = [game.root, ...nodes].map((node, at) =>
    tableOf(node, chances[at], moves[at - 1]?.notes.flatMap(({ cards }) => cards) ?? []),
  );
  const points = chances.map((chance, at) => `${at},${(100 - 100 * (chance ?? 0)).toFixed(1)}`).join(' ');
  const stroke = 'fill="none" stroke="currentColor" vector-effect="non-scaling-stroke"';
  const accuracy = report.accuracy === null ? undefined : `Accuracy: ${report.accuracy} out of 100.`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>${paragraphs([...game.root.comments, report.story, accuracy, ...report.moments.map(({ move, text }) => `Move ${move}: ${text}`)])}
<main><section><div id="table"></div>
<svg viewBox="0 0 ${Math.max(1, moves.length)} 100" preserveAspectRatio="none" role="img" aria-label="Win chance by move"><polyline points="${points}" ${stroke}/><line y2="100" ${stroke}/></svg>
<p><button id="back">Back</button> <button id="next">Next</button> <span id="state" role="status"></span></p></section>
<ol>${nodes.map((node, at) => itemOf(node, moves[at])).join('\n')}</ol></main>
<details><summary>The log, to open in Spinneret</summary><pre>${escapeHtml(annotatedLog(game, analysis))}</pre></details>
<script type="application/json" id="data">${JSON.stringify(tables).replace(/</g, '\\u003c')}</script><script>${SCRIPT}</script></html>
`;
}
