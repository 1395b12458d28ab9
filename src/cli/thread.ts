// The script of the command's worker threads.
import { engineGame } from '../api/engine-game';
import { offerJobs } from '../jobs/node/job';
import { judgedStretch } from '../jobs/shared-analysis';

export default offerJobs([engineGame, judgedStretch]);
