import { escapeHtml } from '../../base/html';
import { quoted } from '../../base/english';
import { type Chart, chartOf, figureText, intervalText, valueText } from '../figures';
import { type Plugin, replaceText, report } from './tokens';

function chartHtml({ caption, unit, rows }: Chart): string {
  const lowest = Math.min(0, ...rows.map(({ estimate }) => estimate.low));
  const highest = unit === 'share' ? 1 : Math.max(0.01, ...rows.map(({ estimate }) => estimate.high));
  const span = (name: string, a: number, b: number): string => {
    const [left, width] = [Math.min(a, b) - lowest, Math.abs(b - a)].map((size) =>
      ((100 * size) / (highest - lowest)).toFixed(1),
    );
    return `<span class="${name}" style="left:${left}%;width:${width}%"></span>`;
  };
  const body = rows.map(({ label, note, estimate }) => {
    const bar = span('zero', 0, 0) + span('bar', 0, estimate.value) + span('interval', estimate.low, estimate.high);
    const small = `<span>${intervalText(estimate, unit)},</span> <span>${estimate.games.toLocaleString('en')} deals</span>`;
    return `<tr><th scope="row">${escapeHtml(label)}${note ? `<small>${note}</small>` : ''}</th><td class="plot"><div>${bar}</div></td><td>${valueText(estimate, unit)}<small>${small}</small></td></tr>`;
  });
  return `<table class="chart"><caption>${caption}, with 95% intervals</caption><tbody>${body.join('')}</tbody></table>`;
}

/** `{{win spider}}` in a sentence, and `{{chart ladder}}` as a paragraph of its own, read from the measurements. */
export const figures: Plugin = (markdown) => {
  markdown.core.ruler.push('figures', (state) => {
    state.tokens.forEach((token, index) => {
      const name = token.type === 'inline' ? /^\{\{chart (\S+)\}\}$/.exec(token.content)?.[1] : undefined;
      const chart = name && state.tokens[index - 1].type === 'paragraph_open' ? chartOf(name) : undefined;
      if (!chart) return;
      Object.assign(token, { type: 'html_block', content: chartHtml(chart), children: null });
      state.tokens[index - 1].hidden = state.tokens[index + 1].hidden = true;
    });
    replaceText(state, /\{\{((?:win|winnable|margin|verdict|chart) [^{}]*)\}\}/g, ([whole, name], line) => {
      const text = figureText(name);
      return text === undefined
        ? void report(state, line, `The measurements have no ${quoted(whole)}`)
        : escapeHtml(text);
    });
  });
};
