import type { ReactElement } from "react";
import { ABILITIES, ABILITY_NAMES } from "../../../../engine/index.js";
import { capitalised, signed } from "../../../../engine/words.js";
import type { Line, Paper } from "../../../../games/true20/builder/paper.js";
import { FEAR_BOXES, TERROR_BOXES } from "../../../../games/true20/sanity/boxes.js";
import { keyed } from "../../../ui/keyed.js";
import "./sheet.css";

interface SheetProps {
  readonly name: string;
  readonly campaign: string;
  readonly paper: Paper;
}

/** It is handed to the player, so what horror has done is left blank, for a pencil. */
export function Sheet({ name, campaign, paper }: SheetProps): ReactElement {
  const { hero, coreAbility } = paper;
  const [combat, ...attacks] = paper.combat;
  const saves = { Fortitude: hero.fort, Reflex: hero.ref, Will: hero.will, Sanity: paper.sanity };
  return (
    <article className="hero-sheet headed" aria-label={`${name}'s sheet`}>
      <div>
        <div className="sheet-title">
          <div className="grow">
            <h3>{name}</h3>
            <p>{paper.career}</p>
          </div>
          <p className="muted">{campaign}</p>
        </div>
      </div>
      <div className="sheet-body">
        <Scores scores={ABILITIES.map((id) => [ABILITY_NAMES[id], hero[id]])} />
        <Scores scores={[...Object.entries(saves), ["Combat", combat?.value], ["Wealth", hero.wealth]]} />
        <div className="sheet-columns">
          <div>
            <h4>Skills</h4>
            <table>
              <thead>
                <tr>
                  <th scope="col">Skill</th>
                  <th scope="col">Ranks</th>
                  <th scope="col">Check</th>
                </tr>
              </thead>
              <tbody>
                {paper.skills.map(({ name, ranks, bonus, note }) => (
                  <tr key={name}>
                    <th scope="row">
                      {name} <span className="muted">{note}</span>
                    </th>
                    <td>{ranks}</td>
                    <td>
                      <b>{bonus}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            <Lines
              title="Attacks"
              lines={attacks.map(({ source, value }) => ({ name: source, text: signed(value) }))}
            />
            <Lines title="Languages" lines={paper.languages} />
          </div>
          <div>
            <h4>Nature</h4>
            <p className="ruled">
              <b>Virtue</b> {hero.virtue}
            </p>
            <p className="ruled">
              <b>Vice</b> {hero.vice}
            </p>
            {paper.conviction > 0 && (
              <p className="ruled">
                <b>Conviction {paper.conviction}</b> <Boxes count={paper.conviction} />
              </p>
            )}
            <Lines title="Core ability" lines={coreAbility ? [coreAbility] : []} />
            <Lines title="Feats" lines={paper.feats} />
            <Lines title="Powers" lines={paper.powers} />
            <Lines title="Traits" lines={paper.traits} />
          </div>
        </div>
        <MentalHealth />
        <p className="ruled tall">
          <b>Gear</b> {paper.gear.join(", ")}
        </p>
      </div>
    </article>
  );
}

function Scores({
  scores,
}: {
  readonly scores: readonly (readonly [string, number | null | undefined])[];
}): ReactElement {
  return (
    <dl className="sheet-scores">
      {scores.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === "number" ? signed(value) : value === null && "—"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Lines({
  title,
  lines,
}: {
  readonly title: string;
  readonly lines: readonly Line[];
}): ReactElement | null {
  if (!lines.length) return null;
  return (
    <>
      <h4>{title}</h4>
      {keyed(lines, ({ name }) => name).map(([key, { name, text }]) => (
        <p key={key} className="ruled">
          <b>{name}</b> {text}
        </p>
      ))}
    </>
  );
}

function Boxes({ count }: { readonly count: number }): ReactElement {
  return (
    <span className="boxes">
      {Array.from({ length: count }, (_, index) => index).map((box) => (
        <i key={box} />
      ))}
    </span>
  );
}

function MentalHealth(): ReactElement {
  const rows = { Fear: ["startled", ...FEAR_BOXES], Terror: ["scared", ...TERROR_BOXES] };
  return (
    <div className="sheet-mind">
      <h4>Mental health</h4>
      <table>
        <thead>
          <tr>
            {["Failed by", "Under 5", "5 or more", "10 or more", "15 or more", "Past that"].map((margin) => (
              <th key={margin} scope="col">
                {margin}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([kind, marks]) => (
            <tr key={kind}>
              <th scope="row">{kind}</th>
              {marks.map((mark, index) => (
                <td key={mark}>
                  <Boxes count={index ? 1 : 5} /> {capitalised(mark)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {["Disorders", "Corruption"].map((label) => (
        <p key={label} className="ruled tall">
          <b>{label}</b>
        </p>
      ))}
    </div>
  );
}
