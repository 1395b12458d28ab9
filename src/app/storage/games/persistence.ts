// A browser may clear a site's storage when space is short, and Safari does after a week without a visit, unless it
// has agreed to keep it.

/** Missing from old browsers, and from pages that are not served securely. */
const manager = (): Partial<StorageManager> | undefined => navigator.storage;

export const isStorageKept = async (): Promise<boolean> =>
  (await manager()
    ?.persisted?.()
    .catch(() => false)) ?? false;

/** Some browsers put the question to the player, and others decide by themselves. */
export const askToKeepStorage = async (): Promise<boolean> =>
  (await manager()
    ?.persist?.()
    .catch(() => false)) ?? false;
