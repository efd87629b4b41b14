import type { ReactElement } from "react";
import type { GuestView } from "../../views/guest.js";
import type { GuestApi } from "../net/routes.js";
import { Phone } from "./Phone.js";
import type { Post } from "./post.js";
import { SharedScreen } from "./SharedScreen.js";
import "./phone.css";

/** A player's phone or the shared screen. Without `post` it is the GM's look at one, and does nothing. */
export function Guest({
  view,
  post,
  api,
}: {
  readonly view: GuestView;
  readonly post?: Post;
  readonly api?: GuestApi;
}): ReactElement {
  return (
    <>
      <div role="alert">
        {view.paused && (
          <p className={`paused ${"places" in view ? "large" : ""}`}>
            Play is paused. Take all the time you need.
          </p>
        )}
      </div>
      {"places" in view ? (
        <SharedScreen view={view} api={api} />
      ) : (
        <Phone view={view} post={post} api={api} />
      )}
    </>
  );
}
