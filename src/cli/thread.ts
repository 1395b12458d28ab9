// The script of the command's worker threads.
import { engineGame } from '../api/engine-game';
import { judgedStretch } from '../api/stretches';
import { offerJobs } from '../jobs/node/job';

export default offerJobs([engineGame, judgedStretch]);
