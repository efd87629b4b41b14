import { Ban, CircleDashed, Info } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Remark } from "../../../../games/true20/builder/review/remarks.js";
import { keyed } from "../../../ui/keyed.js";

const MARKS = {
  fault: { icon: Ban, label: "Not allowed:" },
  open: { icon: CircleDashed, label: "To choose:" },
  advice: { icon: Info, label: "Advice:" },
};

export function RemarkText({ kind, text }: Pick<Remark, "kind" | "text">): ReactElement {
  const { icon: Icon, label } = MARKS[kind];
  return (
    <span className={`remark ${kind}`}>
      <Icon role="img" aria-label={label} /> {text}
    </span>
  );
}

export function sectionId({ subject, level }: Pick<Remark, "subject" | "level">): string {
  return `builder-${level ? "levels" : subject}`;
}

interface SectionProps {
  readonly title: string;
  readonly id?: string;
  readonly remarks?: readonly Remark[];
  readonly children: ReactNode;
}

/** A part of the builder, with the faults and the advice that belong to it. */
export function Section({ title, id, remarks = [], children }: SectionProps): ReactElement {
  const own = remarks.filter((remark) => remark.kind !== "open" && sectionId(remark) === id);
  return (
    <section id={id} className="entry-section" aria-label={title} tabIndex={-1}>
      <h3>{title}</h3>
      <div className="fields">
        {children}
        {keyed(own, ({ text }) => text).map(([key, remark]) => (
          <RemarkText key={key} {...remark} />
        ))}
      </div>
    </section>
  );
}
