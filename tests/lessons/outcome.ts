import { questionOf } from '../../src/lessons/exercise-question';
import { ruleOn } from '../../src/practice/ruling';

/** The ruling on a try at an exercise, which ends at `node`. */
export const outcomeOf = (exercise, node, analyse) => ruleOn(questionOf(exercise), node, analyse);
