/** A file of the package, which is three folders up from here in `src/`, in `dist/` and in the command's bundle. */
export function shipped(path: string): URL {
  return new URL(`../../../${path}`, import.meta.url);
}
