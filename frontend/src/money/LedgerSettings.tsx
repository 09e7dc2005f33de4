import { useState } from "react";
import { answer, api } from "../api/client";
import type { Trip } from "../api/types";
import { MAX_NAME } from "../sharing/NameField";
import { inTrip } from "../sharing/queries";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { usualRate } from "./draft";
import { CurrencyField, RateField } from "./fields";
import { EXPENSES, type Expenses, useExpenseChange } from "./queries";
import { useMoneyWords } from "./words";

const inverse = (rate: string | null | undefined) => (rate ? String(Number((1 / Number(rate)).toPrecision(4))) : "");

export function LedgerSettings({ trip, expenses, onClose }: { trip: Trip; expenses: Expenses; onClose: () => void }) {
  const w = useMoneyWords();
  const change = useExpenseChange(trip);
  const { ledger, currencies } = expenses;
  const [wanted, setWanted] = useState({ currency: ledger.currency, rate: "" });
  const [typed, setTyped] = useState(new Map<string, string>());
  const moving = wanted.currency !== ledger.currency;

  const move = () =>
    change.mutate(() => answer(api.PATCH(EXPENSES, { ...inTrip(trip.id), body: wanted })), { onSuccess: onClose });
  const rename = (name: string, to: string) =>
    change.mutate(() => answer(api.PATCH(`${EXPENSES}names/`, { ...inTrip(trip.id), body: { name, to } })), {
      onSuccess: () => setTyped(new Map()),
    });

  return (
    <Dialog title={w.settings} onClose={onClose}>
      <Form className="stack" onSend={move}>
        <CurrencyField
          label={w.settleIn}
          expenses={expenses}
          local={trip.city.currency}
          value={wanted.currency}
          onChange={(currency) => setWanted({ currency, rate: inverse(usualRate(currency, expenses)) })}
        />
        {moving && ledger.expenses.some(({ paid }) => paid.currency !== wanted.currency) && (
          <RateField
            from={ledger.currency}
            to={wanted.currency}
            rough={inverse(currencies.find(({ code }) => code === wanted.currency)?.rough_rate)}
            value={wanted.rate}
            onChange={(rate) => setWanted({ ...wanted, rate })}
          />
        )}
        <div className="row spread">
          <p className="faint">{w.aboutCurrency}</p>
          <button className="button primary" disabled={!moving || change.isPending}>
            {w.save}
          </button>
        </div>
      </Form>
      {ledger.people.length > 0 && (
        <div className="field" role="group" aria-label={w.names}>
          <span>{w.names}</span>
          {ledger.people.map(({ name }) => {
            const to = typed.get(name) ?? name;
            return (
              <Form key={name} className="row" onSend={() => rename(name, to)}>
                <input
                  className="input"
                  aria-label={w.nameOf(name)}
                  required
                  maxLength={MAX_NAME}
                  value={to}
                  onChange={(event) => setTyped(new Map(typed).set(name, event.target.value))}
                />
                {to !== name && (
                  <button className="button" disabled={change.isPending}>
                    {w.rename}
                  </button>
                )}
              </Form>
            );
          })}
          <p className="faint">{w.aboutNames}</p>
        </div>
      )}
      {change.error && <Failure error={change.error} />}
    </Dialog>
  );
}
