// The one way to spread work over workers. The command gives it threads, and the browser gives it web workers.
import pMap from 'p-map';

/** Workers that all do one job. `run` gives an input to whichever of them is free. */
export interface Pool<Input, Output> {
  readonly size: number;
  run(input: Input): Promise<Output>;
}

export interface SpreadOptions<Output> {
  /** Once it aborts, no more inputs are handed out, and `spread` rejects with its reason. */
  readonly signal?: AbortSignal;
  /** Hears each result as it comes, which need not be in order. */
  readonly onResult?: (output: Output, index: number) => void;
}

/** Runs the pool's job on each input, handing them out in order, and gives the results in the same order. */
export function spread<Input, Output>(
  pool: Pool<Input, Output>,
  inputs: readonly Input[],
  { signal, onResult }: SpreadOptions<Output> = {},
): Promise<Output[]> {
  const runOne = async (input: Input, index: number): Promise<Output> => {
    const output = await pool.run(input);
    if (!signal?.aborted) onResult?.(output, index);
    return output;
  };
  return pMap(inputs, runOne, { concurrency: pool.size, signal });
}
