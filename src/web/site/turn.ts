const LOCK = "lychgate";
/** A tab that is reloading may not quite have gone. */
const PATIENCE_MS = 1000;

/**
 * One tab at a time can hold the campaigns' files. Resolves to whether it is this one's turn, which with `steal`
 * it always is. `onLost` is called if another tab later takes over.
 */
export function takeTurn(steal: boolean, onLost: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let isOurs = false;
    const hold = (): Promise<never> => {
      isOurs = true;
      resolve(true);
      return new Promise(() => {});
    };
    // A browser that has no locks, or refuses them, has no files to share either.
    if (!navigator.locks) return resolve(true);
    navigator.locks
      .request(LOCK, steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(({ name }: Error) => (isOurs ? onLost() : resolve(name === "SecurityError")));
  });
}
