/** Where the browser forbids `localStorage` and `sessionStorage`, what the screens remember lasts as long as the page. */
export function standInForBlockedStorage(): void {
  for (const name of ["localStorage", "sessionStorage"] as const) {
    try {
      window[name].getItem("");
    } catch {
      const kept = new Map<string, string>();
      const value = {
        getItem: (key: string) => kept.get(key) ?? null,
        setItem: kept.set.bind(kept),
        removeItem: kept.delete.bind(kept),
      };
      Object.defineProperty(window, name, { value });
    }
  }
}
