import { Plus, X } from "lucide-react";
import { useState } from "react";
import { Form } from "../ui/Form";
import { Tastes, Tick } from "./Tastes";
import type { Choice, Companion, Profile } from "./useProfile";
import { useProfileWords } from "./words";

const MAX_COMPANIONS = 6;

interface Props {
  profile: Profile;
  choices: readonly Choice[];
  onChange: (change: Partial<Profile>) => void;
}

export function Companions({ profile: { companions }, choices, onChange }: Props) {
  const w = useProfileWords();
  const [typed, type] = useState("");
  const name = typed.trim();
  const taken = companions.some((each) => each.name.toLowerCase() === name.toLowerCase());
  const change = (old: Companion, change: Partial<Companion>) =>
    onChange({ companions: companions.map((each) => (each === old ? { ...old, ...change } : each)) });
  return (
    <>
      {companions.map((each) => (
        <div key={each.name} className="companion stack" role="group" aria-label={each.name}>
          <div className="row spread">
            <h3>{each.name}</h3>
            <button
              className="button icon"
              aria-label={w.remove(each.name)}
              onClick={() => onChange({ companions: companions.filter((other) => other !== each) })}
            >
              <X size={16} />
            </button>
          </div>
          <Tastes person={each} choices={choices} onChange={(tastes) => change(each, tastes)} />
          <div className="row wrap">
            <Tick label={w.usually} on={each.usually} onChange={(usually) => change(each, { usually })} />
            <Tick label={w.child} on={each.child} onChange={(child) => change(each, { child })} />
          </div>
        </div>
      ))}
      {companions.length < MAX_COMPANIONS && (
        <Form
          className="row"
          onSend={() => {
            const added = { name, likes: [], dislikes: [], diets: [], child: false, usually: true };
            onChange({ companions: [...companions, added] });
            type("");
          }}
        >
          <input
            className="input"
            aria-label={w.companionName}
            aria-invalid={taken}
            placeholder={w.companionName}
            maxLength={40}
            value={typed}
            onChange={(event) => type(event.target.value)}
          />
          <button className="button" disabled={!name || taken}>
            <Plus size={16} /> {w.add}
          </button>
        </Form>
      )}
      {taken && <p className="field-error">{w.nameTaken}</p>}
    </>
  );
}
