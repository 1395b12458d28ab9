// A browser may clear a site's storage when space is short, and Safari does after a week without a visit, unless it
// has agreed to keep it. A page that is not served securely has no `navigator.storage`, and cannot ask.

let answer: Promise<boolean> | undefined;

/** Some browsers put the question to the player, so it is asked once a visit, when there is something to lose. */
export function askToKeepStorage(): void {
  answer ??= navigator.storage?.persist?.().catch(() => false);
}

export const isStorageKept = async (): Promise<boolean> =>
  (await (answer ?? navigator.storage?.persisted?.().catch(() => false))) ?? false;
