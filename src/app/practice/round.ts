// A series of questions, and how far the player has got. All of it outlasts a reload.
import * as v from 'valibot';
import type { Ref } from 'vue';
import type { Question } from '../../practice/question';
import { type Try, UNTRIED } from '../../practice/try';
import { kept, keptTry } from './kept';

export class Round<Q extends Question> {
  readonly questions: readonly Q[];
  readonly tries: readonly Ref<Try>[];
  /** The question in hand. Past the last, the round is over. */
  readonly index: Ref<number>;

  constructor(id: string, questions: readonly Q[]) {
    this.questions = questions;
    this.tries = questions.map((question) => keptTry(question.id));
    this.index = kept(`round ${id}`, v.number(), 0);
  }

  /** Undefined when the round is over. */
  get question(): Q | undefined {
    return this.questions[this.index.value];
  }

  goTo(index: number): void {
    this.index.value = index;
  }

  restart(): void {
    for (const tried of this.tries) tried.value = UNTRIED;
    this.goTo(0);
  }
}
