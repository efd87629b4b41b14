import { choices, type Mechanic, placeEntry } from "../../../engine/index.js";
import { setTaint } from "../taint/places.js";
import { blackgrass, regrowing } from "./blackgrass.js";
import { bloodRock } from "./blood-rock.js";
import { charnelBog, countWeeks } from "./bog.js";
import { diseases } from "./diseases.js";
import { nightStone } from "./night-stone.js";
import { terrainPicture } from "./picture.js";
import { hasTerrain, setTerrain, TERRAINS, terrain } from "./terrain.js";

const TAINTED_BOG = {
  id: "tainted-bog",
  label: "Tainted charnel bog",
  help: "A charnel bog, with its taint filled in.",
} as const;

const features: Mechanic = {
  id: "d20.terrain",
  title: "Dread terrain",
  kinds: [terrain],
  placeEntry: placeEntry({
    fields: { terrain: choices({ label: "Dread terrain", options: [...TERRAINS, TAINTED_BOG] }) },
    read: (place) => ({ terrain: place.get(terrain).features }),
    write(place, { terrain: chosen = [] }, isNew) {
      if (isNew && !chosen.length) return;
      const isTaintedBog = chosen.includes(TAINTED_BOG.id);
      setTerrain(place, (feature) => chosen.includes(feature) || (feature === "charnel-bog" && isTaintedBog));
      if (isTaintedBog) setTaint(place, { track: "corruption", amount: "1d3", dc: 25, onSave: 1 });
      if (!hasTerrain(place, "blackgrass")) place.stop(regrowing);
      for (const character of place.present) countWeeks(character);
    },
  }),
  placePicture: terrainPicture,
  reference: [
    {
      title: "Dread terrain",
      home: "applied",
      text: "Any place can have any of these, and taint and hauntings too. Casting a spell, healing and resting each meet all of them at once. They are meant to wear a party down without stopping it.",
    },
    {
      title: "Tainted charnel bog",
      home: "applied",
      text: "Entering brings 1d3 corruption, or 1 on a Fortitude save at DC 25. From then on it is a tainted place like any other. Bogs are often haunted as well.",
    },
  ],
};

export const dreadTerrain: readonly Mechanic[] = [
  features,
  blackgrass,
  bloodRock,
  charnelBog,
  diseases,
  nightStone,
];
