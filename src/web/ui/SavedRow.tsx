import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./Button.js";

interface SavedRowProps<Item> {
  readonly label: string;
  /** `hero`, for "New hero". */
  readonly noun: string;
  readonly items: readonly Item[];
  /** Left out while a new one is being made. */
  readonly open?: Item;
  /** More controls, after the last item. */
  readonly children?: ReactNode;
  /** With nothing, begins a new one. */
  onOpen(item?: Item): void;
}

/** Above an editor: all that it has saved, and a way to begin another. */
export function SavedRow<Item extends { readonly name: string }>(props: SavedRowProps<Item>): ReactElement {
  const { label, noun, items, open, children, onOpen } = props;
  return (
    <nav className="row" aria-label={label}>
      <Button small icon={Plus} aria-pressed={!open} onClick={() => onOpen()}>
        New {noun}
      </Button>
      {items.map((item) => (
        <Button key={item.name} small look="ghost" aria-pressed={item === open} onClick={() => onOpen(item)}>
          {item.name}
        </Button>
      ))}
      {children}
    </nav>
  );
}
