import { Flame } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { counted } from "../../../../engine/words.js";
import type { ChantPicture, ExorcismPicture } from "../../../../games/d20/hauntings/pictures.js";
import type { Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import type { KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { percent } from "../../../ui/format.js";
import { bringIntoView } from "../../../ui/scroll.js";

interface ExorcistsProps {
  readonly exorcism: ExorcismPicture;
  /** The inputs that tell `exorcism.begin` what is to be driven out. */
  readonly target: Values;
}

/** A button for each character who could begin the ritual. */
export function Exorcists({ exorcism, target }: ExorcistsProps): ReactNode {
  const { run } = useTable();
  if (exorcism.wantsExorcist) {
    return <span className="muted small">An exorcism needs someone here with Knowledge (religion).</span>;
  }
  return exorcism.exorcists.map(({ name, chance }) => (
    <Button
      key={name}
      small
      icon={Flame}
      title={`Ten rounds, then Knowledge (religion) DC 20: ${percent(chance)} to pass`}
      onClick={() => run({ do: "exorcism.begin", who: name, ...target })}
    >
      {name} exorcises
    </Button>
  ));
}

export function Chants({ exorcism }: { readonly exorcism: ExorcismPicture }): ReactElement[] {
  return exorcism.chants.map((chant) => <Chant key={chant.name} {...chant} />);
}

function progressOf({ holding, rounds, roundsLeft }: ChantPicture): string {
  if (holding) return "holds it, a round at a time";
  return roundsLeft > rounds ? "begins again next round" : `has ${counted(roundsLeft, "round")} to chant`;
}

/** A candle is lit for each round that has been chanted. */
function Chant(chant: ChantPicture): ReactElement {
  const { name: who, chance, holding, rounds, roundsLeft } = chant;
  const { view, run, openForm } = useTable();
  const lit = holding ? rounds : Math.max(0, rounds - roundsLeft);
  const isFighting = view.actions.some(({ id, unavailable }) => id === "encounter.next" && !unavailable);
  const nextRound: KnownStep = isFighting ? { do: "encounter.next" } : { do: "wait", for: "1 round" };
  return (
    <fieldset ref={bringIntoView} className="chant" aria-label={`${who}'s exorcism`}>
      <span className="chant-candles" role="img" aria-label={`${lit} of ${rounds} rounds chanted`}>
        {[...Array(rounds).keys()].map((round) => (
          <i key={round} className={round < lit ? "lit" : undefined} />
        ))}
      </span>
      <p className="grow" aria-live="polite">
        <b>{who}</b> {progressOf(chant)}.
        <span className="muted small">Knowledge (religion) DC 20: {percent(chance)} to pass</span>
      </p>
      <div className="row no-print">
        <Button small look="primary" onClick={() => run(nextRound)}>
          {holding ? "Hold it another round" : "Chant a round"}
        </Button>
        {roundsLeft > 1 && (
          <Button small onClick={() => run({ do: "wait", for: `${roundsLeft} rounds` })}>
            Chant to the end
          </Button>
        )}
        <Button small onClick={() => run({ do: "exorcism.interrupt", who })}>
          Interrupt
        </Button>
        <Button
          small
          title="Concentration, or the chant is interrupted"
          onClick={() => openForm({ do: "exorcism.interrupt", who })}
        >
          Concentration…
        </Button>
        <Button
          small
          title="To turn the undead, or do anything else"
          onClick={() => run({ do: "exorcism.stop", who })}
        >
          Stop
        </Button>
      </div>
    </fieldset>
  );
}
