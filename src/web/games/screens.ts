import type { LucideIcon } from "lucide-react";
import type { ComponentType, FunctionComponent } from "react";
import type { PlaceView } from "../../views/gm.js";
import type { LiveView } from "../../views/live.js";
import type { CampaignPictures, PlacePictures } from "../../views/pictures.js";
import type { FormOf } from "../forms/useActionForm.js";
import type { ActionId, InputsOf, KnownStep } from "../rules/steps.js";

/** Phones draw cards too, so a card may use nothing of the GM's screen but these props. */
export interface CardProps<Picture> {
  /** From the mechanic's `characterPicture`. */
  readonly picture: Picture;
  readonly name: string;
  /** As `Table.run`. Absent on a phone. */
  readonly run?: (step: KnownStep) => void;
  /** As `Table.openForm`. Absent on a phone. */
  readonly openForm?: (step: KnownStep) => void;
}

/** From the mechanic's `exploredPicture`, on the shared screen. */
export interface ExploredProps<Picture> {
  readonly picture: Picture;
}

export interface PlaceProps<Picture> {
  /** From the mechanic's `placePicture`. */
  readonly picture: Picture;
  readonly place: PlaceView;
}

export interface PanelProps<Picture> {
  /** From the mechanic's `campaignPicture`. */
  readonly picture: Picture;
}

/** Draws an action's inputs. Who it is for, the chances and the button are drawn around it. */
export interface FormProps<Id extends ActionId> {
  readonly form: FormOf<Id>;
}

export interface ToolProps {
  /** What `openTool` was given, such as a character's name. */
  readonly subject?: string;
  onClose(): void;
}

/** A screen of its own, in a dialog, reached from the Tools menu and Ctrl-K. */
export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly icon: LucideIcon;
  /** Made with `lazy`, so that it loads when it is opened. */
  readonly screen: ComponentType<ToolProps>;
  /** `full` if left out. */
  readonly size?: "narrow" | "wide" | "full";
  /** Also offered under the party, as a way to add to it. */
  readonly addsCharacters?: boolean;
  /** The unlisted actions whose form it is. It opens with the step's `who` as its subject. */
  readonly formFor?: readonly ActionId[];
  /** In every campaign, if left out. */
  offered?(view: LiveView): boolean;
}

/** Components by the id of the mechanic whose picture they draw. `Rest` is their other props. */
export type ByMechanic<Pictures, Rest = object> = {
  readonly [Id in keyof Pictures]?: FunctionComponent<Rest & { readonly picture: NonNullable<Pictures[Id]> }>;
};

/** What a game, or a part of one, adds to the GM's screen. Inside these, `useTable()` reaches the campaign. */
export interface Screens {
  readonly places?: ByMechanic<PlacePictures, { readonly place: PlaceView }>;
  /** Above the place, for what is under way: an encounter, a séance, the next scene. */
  readonly panels?: ByMechanic<CampaignPictures>;
  /** By action id, in place of the generated form. */
  readonly forms?: { readonly [Id in ActionId]?: FunctionComponent<{ readonly form: FormOf<Id> }> };
  /** Actions that are one character's affair. With no card ticked, their forms open for nobody and not for all. */
  readonly personal?: readonly ActionId[];
  /** The inputs that a form opens with as they were last sent: those of a threat that comes again, never one character's or one item's. */
  readonly remembers?: { readonly [Id in ActionId]?: readonly (keyof InputsOf<Id>)[] };
  readonly tools?: readonly Tool[];
  /** More lines for Ctrl-K. */
  commands?(view: LiveView): readonly { readonly label: string; readonly step: KnownStep }[];
}
