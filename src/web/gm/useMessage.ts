import { useEffect, useState } from "react";
import { useOutlived } from "../net/contact.js";
import type { Table } from "./table.js";

const MESSAGE_MS = 7000;

interface Message extends Pick<Table, "tell"> {
  readonly text?: string;
  clear(): void;
}

/** The passing message over the dock. */
export function useMessage(): Message {
  const [message, setMessage] = useState<{ text: string; about: unknown }>();
  const isOutlived = useOutlived(message?.about);
  useEffect(() => {
    const timer = message && setTimeout(() => setMessage(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return {
    text: isOutlived ? undefined : message?.text,
    tell: (told) => setMessage({ text: told instanceof Error ? told.message : String(told), about: told }),
    clear: () => setMessage(undefined),
  };
}
