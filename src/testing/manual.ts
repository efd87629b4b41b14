import { describeFields } from "../engine/input/field.js";
import { emptyCampaign, GAMES } from "../games/index.js";
import { valuesOf } from "../views/field-help.js";

const GENERATED = "<!-- Made from the rules' own definitions by `npm run manual`. Edit those, not this. -->";

const HOMES = `Each rule has one of three homes. **Applied:** Lychgate rolls, times and counts it. **Reminded:** it needs the battle
map or your judgement, so it appears on the card when it matters. **Reference:** advice, which Ctrl-K finds.
These are our summaries and rulings, and no substitute for the book.`;

const cell = (text = "") => text.replaceAll("|", "\\|").replaceAll("\n", " ");

function table(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return rows.length ? lines.map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n") : "";
}

function page(...blocks) {
  return `${[GENERATED, ...blocks.flat(2)].filter(Boolean).join("\n\n")}\n`;
}

function fieldTable(fields, campaign) {
  const rows = describeFields(fields, campaign).map((field) => [
    `\`${field.name}\``,
    [field.label, field.help].filter(Boolean).join(". "),
    valuesOf(field),
  ]);
  return table(["Input", "Meaning", "Takes"], rows);
}

function actionBlocks(actions, campaign) {
  return actions
    .filter(({ internal }) => !internal)
    .map(({ id, label, help, secret, perCharacter, inputs }) => {
      const { who, ...rest } = inputs;
      const marks = [perCharacter && "Takes `who`.", secret && "Secret by default."].filter(Boolean);
      return [
        `### \`${id}\``,
        [`${label}. ${help}`, ...marks].join(" "),
        fieldTable(perCharacter ? rest : inputs, campaign),
      ];
    });
}

function rulesBlocks(mechanics) {
  return mechanics
    .filter(({ reference }) => reference?.length)
    .map(({ title, reference }) => [
      `## ${title}`,
      table(
        ["Rule", "Home", "What happens"],
        reference.map(({ title, home, text, ruling }) => [
          title,
          home,
          ruling ? `${text} **Our ruling:** ${ruling}` : text,
        ]),
      ),
    ]);
}

export function rulesPage({ id, name, pitch, mechanics }) {
  return page(
    `# ${name}`,
    `${pitch}. Its id is \`${id}\`. [Its actions and fields](../actions/${id}.md) have a page of their own.`,
    mechanics.some(({ reference }) => reference)
      ? [HOMES, ...rulesBlocks(mechanics)]
      : "It has no rules until you add some: see [Your own rules](../own-rules.md).",
  );
}

/** Those whose inputs are gathered from a game's mechanics. */
const GATHERED = ["character.add", "place.add", "rules.set"];

export function actionsPage({ id, name, mechanics }) {
  const campaign = emptyCampaign(id);
  const { rulebook } = campaign;
  return page(
    `# ${name}: actions and fields`,
    "Beside these, a campaign has [the actions of every game](common.md).",
    "## Characters, places and house rules",
    "`character.edit` and `place.edit` take the same inputs as adding does, with `who` or `place` to say which.",
    actionBlocks(
      GATHERED.map((each) => rulebook.action(each)),
      campaign,
    ),
    "## The sheet",
    `\`run\` prints, \`expect\` tests and \`ask\` forecasts these: ${Object.keys(rulebook.sheetFields)
      .map((field) => `\`${field}\``)
      .join(", ")}.`,
    mechanics
      .filter(({ actions }) => actions?.length)
      .map(({ title, actions }) => [`## ${title}`, ...actionBlocks(actions, campaign).flat()]),
  );
}

export function commonActionsPage() {
  const campaign = emptyCampaign("break");
  const own = new Set(GAMES.flatMap(({ mechanics }) => mechanics));
  const isCommon = ({ id }) => !GATHERED.includes(id) && !/^(character|place)\.edit$/.test(id);
  return page(
    "# The actions of every game",
    `An action is the same in a scenario's step, in \`lychgate do\` and in the HTTP API. \`who\` is a name or a list of names; left out,
it means everyone in play. \`undo\` and \`redo\` take no inputs. Each game adds its own: ${GAMES.map(
      ({ id, name }) => `[${name}](${id}.md)`,
    ).join(", ")}.
Every campaign has BREAK!!'s haunted sites, and the house rule \`powersChecks\` adds Ravenloft's powers checks.`,
    campaign.rulebook.mechanics
      .filter((mechanic) => !own.has(mechanic) && mechanic.actions?.some(isCommon))
      .map(({ title, actions }) => [
        `## ${title}`,
        ...actionBlocks(actions.filter(isCommon), campaign).flat(),
      ]),
  );
}
