import { FileUp } from "lucide-react";
import { type DragEvent, type ReactElement, useRef } from "react";
import { Button } from "./Button.js";

export function FileButton({
  children,
  onFile,
}: {
  readonly children: string;
  onFile(file: File): void;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FileUp} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}

export function holdsFiles({ dataTransfer }: { readonly dataTransfer: DataTransfer | null }): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** The props that let an element take a dropped file. */
export function takingFiles(
  onFile: (file: File) => void,
): Record<"onDragOver" | "onDrop", (event: DragEvent) => void> {
  return {
    onDragOver: (event) => holdsFiles(event) && event.preventDefault(),
    onDrop(event) {
      const [file] = event.dataTransfer.files;
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file);
    },
  };
}
