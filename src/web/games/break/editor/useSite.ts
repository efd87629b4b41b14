import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";

export interface OpenSite {
  readonly id: number;
  readonly place: string;
  readonly site: SitePicture;
}

/** The site that a tool was opened on, or else the party's, or else the newest. */
export function useSite(named: string | undefined): OpenSite | undefined {
  const sites = useTable().view.places.filter(({ pictures }) => pictures.site);
  const found =
    sites.find(({ name }) => name === named) ?? sites.find(({ present }) => present.length) ?? sites.at(-1);
  return found?.pictures.site && { id: found.id, place: found.name, site: found.pictures.site };
}
