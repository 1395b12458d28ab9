import { habitsOf } from '../../analysis/habits';

export const trainTasks = { habits: habitsOf };
