import type { ReactElement, ReactNode } from "react";
import "./home.css";

interface NoticeProps {
  readonly children: ReactNode;
  readonly wayOn?: ReactNode;
}

/** A page with nothing to show but why. */
export function Notice({
  children,
  wayOn = <a href="./">Go to your campaigns</a>,
}: NoticeProps): ReactElement {
  return (
    <main className="notice stack">
      <img src="assets/lychgate.svg" alt="" width={56} height={56} />
      <h1>The gate is shut</h1>
      <p role="alert">{children}</p>
      {wayOn}
    </main>
  );
}
