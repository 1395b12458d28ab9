export { decode } from './text';
