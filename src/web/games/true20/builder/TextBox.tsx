import type { ReactElement } from "react";
import { TypedInput } from "../../../forms/TypedInput.js";

interface TextBoxProps {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

export function TextBox({ label, value, onChange }: TextBoxProps): ReactElement {
  const field = { kind: "text", name: label, label, long: false, suggestions: [] } as const;
  return <TypedInput field={field} value={value} onChange={(typed) => onChange(String(typed))} />;
}
