export type { Level } from './plan/levels';
export type { Plan } from './plan/plan';
