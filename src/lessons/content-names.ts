// The names under which lessons and replays are found in the app.

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '');

/** A file's name without its folder, its number in the course or its extension. */
export const slugOf = (path: string): string =>
  withoutExtension(path.replace(/^.*[/\\]/, '')).replace(/^\d+[-_ ](?=.)/, '');

export const isLesson = (path: string): boolean => /\.(md|markdown)$/i.test(path);

/** The address of each file, by its path. */
export type Addresses = ReadonlyMap<string, string>;

/**
 * Gives every file an address of its own. Of files with the same slug, the first keeps it, and each of the others
 * takes its whole path: `week-2/01-gaps.md` becomes `week-2-01-gaps`.
 */
export function addressesOf(paths: readonly string[]): Addresses {
  const slugs = paths.map(slugOf);
  const taken = new Set(slugs);
  const spare = (path: string): string => {
    const whole = withoutExtension(path).replace(/[/\\]/g, '-');
    let address = whole;
    for (let copy = 2; taken.has(address); copy++) address = `${whole}-${copy}`;
    taken.add(address);
    return address;
  };
  return new Map(paths.map((path, at) => [path, slugs.indexOf(slugs[at]) === at ? slugs[at] : spare(path)]));
}

/** The path that a link in one file leads to. Both use `/` between folders. */
export function linkedPath(from: string, link: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of link.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
