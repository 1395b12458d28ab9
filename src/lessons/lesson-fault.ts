import { SpinneretError } from '../base/error';

export const lessonFault = (message: string, line: number, column = 1): SpinneretError =>
  new SpinneretError('bad-lesson', message, { line, column });
