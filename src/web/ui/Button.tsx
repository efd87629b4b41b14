import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "primary" | "ghost";
  readonly small?: boolean;
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  /** Its key, for the tooltip. */
  readonly shortcut?: string;
  /** It is meant to be clicked again and again, so a double click counts twice. */
  readonly repeats?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const {
    look,
    small,
    icon: Icon,
    label,
    shortcut,
    repeats,
    title = label,
    className,
    children,
    ...rest
  } = props;
  const classes = ["button", look, small && "small", !children && "icon-only", className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(" ")}
      aria-label={label}
      data-repeats={repeats || undefined}
      title={shortcut ? `${title ?? "Key"} (${shortcut})` : title}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
