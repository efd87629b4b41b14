import { ChartColumn, Dices, EyeOff, Hourglass } from "lucide-react";
import type { ReactElement } from "react";

const POINTS = [
  [
    Dices,
    "Every horror rule, applied",
    "Roll here or type your real dice. Each number shows its working, and anything can be undone.",
  ],
  [
    Hourglass,
    "The clock that paper forgets",
    "Symptoms, curses and hauntings fall due by themselves, and you see them coming.",
  ],
  [EyeOff, "Secrets that stay secret", "A screen for the players shows only what their characters know."],
  [ChartColumn, "The odds, beforehand", "See what an adventure will do to your party before they find out."],
] as const;

/** For someone who has no campaign yet. */
export function Pitch(): ReactElement {
  return (
    <ul className="plain pitch" aria-label="What Lychgate does">
      {POINTS.map(([Icon, title, text]) => (
        <li key={title}>
          <Icon aria-hidden />
          <b>{title}</b>
          <p className="muted small">{text}</p>
        </li>
      ))}
    </ul>
  );
}
