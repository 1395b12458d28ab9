export { shortestLine } from './search';
