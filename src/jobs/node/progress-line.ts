/** Progress on standard error: one line that rewrites itself on a terminal, and an occasional line elsewhere. */
export function progressLine(label: string): (done: number, total: number) => void {
  const { stderr } = process;
  let last = stderr.isTTY ? 0 : Date.now();
  return (done, total) => {
    if (done >= total && stderr.isTTY) stderr.write('\r\x1b[K');
    if (done >= total || Date.now() - last < (stderr.isTTY ? 100 : 10_000)) return;
    last = Date.now();
    stderr.write(stderr.isTTY ? `\r\x1b[K${label}: ${done} of ${total}` : `${label}: ${done} of ${total}\n`);
  };
}
