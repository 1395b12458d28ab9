export { type Habits, habitsOf } from '../wording/habits';
