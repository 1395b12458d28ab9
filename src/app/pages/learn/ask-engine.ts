import type { AskEngine } from '../../../lessons/outcome';

/** The engine is large, and most lessons never need it, so it loads on the first question. */
export const askEngine: AskEngine = async (game, node) => {
  const { askAnswer } = await import('../../workers/live');
  return askAnswer(game, node, 0);
};
