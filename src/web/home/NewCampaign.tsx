import { type ReactElement, useState } from "react";
import type { FieldDescription } from "../../engine/input/field.js";
import type { GameOffer } from "../../views/home.js";
import { Fields } from "../forms/FieldInput.js";
import { startingValues, type Values } from "../forms/values.js";
import { shelfApi } from "../net/gm.js";
import { answerTo } from "../net/request.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { Problem } from "../ui/Problem.js";
import { openCampaign } from "./navigate.js";

export function NewCampaign({
  games,
  onClose,
}: {
  readonly games: readonly GameOffer[];
  onClose(): void;
}): ReactElement {
  const [name, setName] = useState("");
  const [game, setGame] = useState(games[0]);
  const [options, setOptions] = useState<Values>({});
  const [rules, setRules] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<Error>();
  const choices = game?.choices ?? [];
  const sections = (isWanted: (field: FieldDescription) => boolean): ReactElement[] =>
    choices.flatMap(({ title, fields }) =>
      fields.some(isWanted) ? (
        <div key={title} className="entry-section">
          <h3>{title}</h3>
          <Fields
            fields={fields.filter(isWanted)}
            values={{ ...startingValues(fields), ...options }}
            onChange={setOptions}
          />
        </div>
      ) : (
        []
      ),
    );
  const switches = sections(({ kind }) => kind === "flag");
  const choose = (offer: GameOffer): void => {
    setGame(offer);
    setOptions({});
    setRules([]);
  };
  const submit = (): Promise<void> =>
    answerTo(shelfApi.campaigns.$post({ json: { name, game: game?.id, options, rules } })).then(
      openCampaign,
      setProblem,
    );
  return (
    <Dialog title="New campaign" size="wide" onClose={onClose}>
      <Form className="stack" onSend={submit}>
        <div className="field">
          <label htmlFor="campaign-name">Name</label>
          <input
            id="campaign-name"
            required
            pattern=".*\S.*"
            autoComplete="off"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </div>
        <fieldset className="game-choice" aria-label="Game">
          {games.map((offer) => (
            <label key={offer.id} className="chip">
              <input type="radio" name="game" checked={offer === game} onChange={() => choose(offer)} />
              <span>
                <b>{offer.name}</b>
                <span className="muted small">{offer.pitch}</span>
              </span>
            </label>
          ))}
        </fieldset>
        {game && game.ruleSets.length > 0 && (
          <fieldset className="rule-set-choice">
            <legend className="muted small">
              Tick any that you want, or none. Add, change or write others later, in Tools.
            </legend>
            {game.ruleSets.map(({ name, about }) => (
              <label key={name} className="chip" title={about}>
                <input
                  type="checkbox"
                  checked={rules.includes(name)}
                  onChange={({ target }) => {
                    setRules(target.checked ? [...rules, name] : rules.filter((each) => each !== name));
                    setProblem(undefined);
                  }}
                />
                <span>
                  <b>{name}</b>
                  <span className="muted small">{about}</span>
                </span>
              </label>
            ))}
          </fieldset>
        )}
        <div className="first-choices">{sections(({ kind }) => kind !== "flag")}</div>
        {switches.length > 0 && (
          <details className="first-choices">
            <summary className="muted">Optional rules</summary>
            {switches}
          </details>
        )}
        <div className="dialog-buttons">
          <div className="grow">
            {choices.length > 0 && (
              <p className="muted small">The name and the optional rules can be changed later.</p>
            )}
            <Problem error={problem} />
          </div>
          <Button look="primary" type="submit">
            Begin
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
