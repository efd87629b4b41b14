import type { ReactElement } from "react";
import type { GuestView } from "../../views/guest.js";
import type { SharedView } from "../../views/shared-screen.js";
import { EXPLORED } from "../games/cards.js";
import { Pictures } from "../games/Pictures.js";
import { Phone } from "./Phone.js";
import type { Post } from "./post.js";
import "./phone.css";

/** A player's phone or the shared screen. Without `post` it is the GM's look at one, and does nothing. */
export function Guest({ view, post }: { readonly view: GuestView; readonly post?: Post }): ReactElement {
  return (
    <>
      <div role="alert">
        {view.paused && <p className="banner">Play is paused. Take all the time you need.</p>}
      </div>
      {"places" in view ? <SharedScreen view={view} /> : <Phone view={view} post={post} />}
    </>
  );
}

function SharedScreen({ view }: { readonly view: SharedView }): ReactElement {
  return (
    <div className="shared-screen">
      <p className="eyebrow">{view.campaign}</p>
      <h1>{view.clock}</h1>
      <p className="aloud" role="status">
        {view.onShow}
      </p>
      {view.places.map(({ name, pictures }) => (
        <div key={name} className="explored">
          <h2>{name}</h2>
          <Pictures pictures={pictures} by={EXPLORED} props={{}} />
        </div>
      ))}
    </div>
  );
}
