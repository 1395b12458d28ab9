// The script of the research threads. Each function that a file called `*.job.ts` exports is a job.
import { engineGame, solverGame } from '../api/engine-game';
import { type AnyJob, offerJobs } from '../jobs/node/job';

const files = import.meta.glob<Record<string, unknown>>('./**/*.job.ts', { eager: true });
const exported = Object.values(files).flatMap((file) => Object.values(file));
const jobs = exported.filter((value): value is AnyJob => typeof value === 'function');

export default offerJobs([engineGame, solverGame, ...jobs]);
