import { type ReactElement, Suspense } from "react";
import type { LiveView } from "../../views/live.js";
import { SCREENS } from "../games/index.js";
import type { Tool } from "../games/screens.js";
import { Dialog } from "../ui/Dialog.js";

export interface OpenTool {
  readonly id: string;
  readonly subject?: string;
}

export function toolsIn(view: LiveView): Tool[] {
  return SCREENS.tools.filter(({ offered }) => offered?.(view) ?? true);
}

export function ToolDialog({ id, subject, onClose }: OpenTool & { onClose(): void }): ReactElement | null {
  const tool = SCREENS.tools.find((each) => each.id === id);
  if (!tool) return null;
  const { label, size = "full", screen: ToolScreen } = tool;
  return (
    <Dialog title={label} size={size === "narrow" ? undefined : size} onClose={onClose}>
      <Suspense>
        <ToolScreen subject={subject} onClose={onClose} />
      </Suspense>
    </Dialog>
  );
}
