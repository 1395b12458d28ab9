export * from './plan/intents';
export * from './plan/line';
export * from './plan/shorten';
