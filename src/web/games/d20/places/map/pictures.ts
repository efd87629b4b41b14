import { addressOf } from "../../../../ui/svg.js";

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}
