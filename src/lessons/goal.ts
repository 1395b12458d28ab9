export { lackOf, readGoal } from '../practice/goal';
