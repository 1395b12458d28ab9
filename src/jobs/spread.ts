// The one way to spread work over workers. The command gives it threads, and the browser gives it web workers.
import pMap from 'p-map';

/** Workers that all do one job. `run` gives an input to whichever of them is free. */
export interface Pool<Input, Output> {
  readonly size: number;
  run(input: Input): Promise<Output>;
}

interface SpreadOptions<Input, Output> {
  /** Once it aborts, no more inputs are handed out, and `spread` rejects with its reason. */
  readonly signal?: AbortSignal;
  /** Hears each result as it comes, which need not be in order. */
  readonly onResult: (output: Output, input: Input) => void;
}

/** Runs the pool's job on each input, handing them out in order. */
export async function spread<Input, Output>(
  pool: Pool<Input, Output>,
  inputs: readonly Input[],
  { signal, onResult }: SpreadOptions<Input, Output>,
): Promise<void> {
  const runOne = async (input: Input): Promise<void> => {
    const output = await pool.run(input);
    if (!signal?.aborted) onResult(output, input);
  };
  await pMap(inputs, runOne, { concurrency: pool.size, signal });
}
