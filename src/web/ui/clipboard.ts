/** Throws where the browser keeps the clipboard from the page, as it does on plain http from another machine. */
export async function copy(text: string): Promise<void> {
  if (!navigator.clipboard) throw new Error(`This browser will not copy from here. The text is: ${text}`);
  await navigator.clipboard.writeText(text);
}
