import { BadInput } from "../engine/errors.js";

export const LARGEST_IMAGE_MB = 10;

/** How each kind of file begins. SVG is left out, because it can hold a script. */
const SIGNATURES = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/webp": /^RIFF.{4}WEBP/s,
};

export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export function assertImage(name: string, bytes: Uint8Array): void {
  if (!imageTypeOf(bytes)) throw new BadInput(`${name} is not a PNG, JPEG or WebP picture.`);
  if (bytes.length > LARGEST_IMAGE_MB * 2 ** 20)
    throw new BadInput(`${name} is too large. The limit for a picture is ${LARGEST_IMAGE_MB} MB.`);
}
