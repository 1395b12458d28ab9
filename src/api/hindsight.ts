export type { Solved as Hindsight } from './replies';
