// Never imported and never run. The type check fails if any of these mistakes stops being an error.
import type {
  ActionPictures,
  CampaignPictures,
  CharacterPictures,
  ExploredPictures,
  PlacePictures,
} from "../../views/pictures.js";
import type { FormOf } from "../forms/useActionForm.js";
import { FearForm } from "../games/d20/forms/FearForm.js";
import { TaintedGround } from "../games/d20/stage/TaintedGround.js";
import type { Screens } from "../games/screens.js";
import type { Table } from "../gm/table.js";
import { answerTo } from "../net/request.js";
import type { Pictured } from "./generated.js";
import { type ActionId, unchecked } from "./steps.js";

export function steps({ run }: Table, form: FormOf<"taint.gain">): void {
  run({ do: "taint.gain", track: "corruption", amount: "1d3" });
  run(unchecked({ do: "an action that a GM defined", anything: 1 }));
  // @ts-expect-error: no such action
  run({ do: "taint.gian" });
  // @ts-expect-error: no such input
  run({ do: "taint.gain", amonut: 1 });
  // @ts-expect-error: another action's input
  run({ do: "taint.gain", for: "1 hour" });
  // @ts-expect-error: no such choice
  run({ do: "taint.gain", track: "corupton" });
  // @ts-expect-error: no such input
  form.set({ cd: 20 });
  // @ts-expect-error: no such input
  form.values.cd;
}

export function pictures({ view }: Table): Screens[] {
  // @ts-expect-error: no such picture
  view.pictures["d20.phobia"];
  return [
    { places: { "d20.taintedPlaces": TaintedGround }, forms: { "fear.inflict": FearForm } },
    // @ts-expect-error: it draws another picture
    { places: { "d20.terrain": TaintedGround } },
    // @ts-expect-error: it is another action's form
    { forms: { "dread.save": FearForm } },
  ];
}

export async function routes({ api, change }: Table): Promise<void> {
  // @ts-expect-error: no such route
  api.recaps.$get();
  // @ts-expect-error: no such method
  api.recap.$post();
  // @ts-expect-error: no such field in the body
  api.index.$patch({ json: { nmae: "Dusk" } });
  // @ts-expect-error: no such field in the answer
  (await answerTo(api.invitations.$get())).origin;
  // @ts-expect-error: it does not answer with the view
  change(() => api.invitations.$get());
}

type None<Ids extends never> = Ids;
type Unmatched<Pictures, Ids> = Exclude<keyof Pictures, Ids | `own.${string}`> | Exclude<Ids, keyof Pictures>;

/** An error here names a picture that `views/pictures.ts` lacks, or that the rules no longer draw. */
export type PicturesMatchTheRules = [
  None<Unmatched<CharacterPictures, Pictured["character"]>>,
  None<Unmatched<PlacePictures, Pictured["place"]>>,
  None<Unmatched<ExploredPictures, Pictured["explored"]>>,
  None<Unmatched<CampaignPictures, Pictured["campaign"]>>,
  None<Exclude<keyof ActionPictures, ActionId>>,
];
