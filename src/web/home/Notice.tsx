import type { ReactElement, ReactNode } from "react";
import "./home.css";

/** A page with nothing to show but why. */
export function Notice({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <main className="notice stack">
      <img src="/assets/lychgate.svg" alt="" width={56} height={56} />
      <h1>The gate is shut</h1>
      <p role="alert">{children}</p>
      <a href="/">Go to your campaigns</a>
    </main>
  );
}
