/** An address for an `<img>`, in which an SVG is painted once and not kept as thousands of elements. */
export function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
