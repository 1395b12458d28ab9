/** It ends the message about a position that cannot be read. The app leaves it off, and sets its own sample as code. */
export const POSITION_ADVICE =
  'Write a line for each column, such as "1: 5 | 9S 8H" (five cards face down, then 9♠ with 8♥ on it), and then the stock, such as "stock: 50". Or enter it in the app’s position editor';
