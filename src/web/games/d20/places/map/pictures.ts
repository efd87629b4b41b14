/** An address for an `<img>`, in which an SVG is painted once and not kept as thousands of elements. */
export function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}
