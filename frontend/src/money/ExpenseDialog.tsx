import { useState } from "react";
import { answer, api } from "../api/client";
import type { Trip } from "../api/types";
import { date } from "../i18n/format";
import { useWords } from "../i18n/language";
import { inTrip } from "../sharing/queries";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { type Draft, draftOf, newDraft, requestOf, usualRate } from "./draft";
import { CurrencyField, RateField, Select } from "./fields";
import { type Expense, EXPENSE, EXPENSES, type Expenses, useExpenseChange } from "./queries";
import { kindName, KINDS } from "./rows";
import { Sharers } from "./Sharers";
import { useMoneyWords } from "./words";

interface Props {
  trip: Trip;
  expenses: Expenses;
  /** As it was when the dialog opened. Undefined for a new one. */
  expense: Expense | undefined;
  onClose: () => void;
}

export function ExpenseDialog({ trip, expenses, expense, onClose }: Props) {
  const t = useWords();
  const w = useMoneyWords();
  const change = useExpenseChange(trip);
  const [draft, setDraft] = useState(() => (expense ? draftOf(expense, expenses) : newDraft(trip, expenses, w.me)));
  const [sure, setSure] = useState(false);
  const set = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const at = ({ id }: Expense) => ({ params: { path: { id: trip.id, expense: id } } });
  const send = (request: () => Promise<Expenses>) => change.mutate(request, { onSuccess: onClose });
  const payment = draft.kind === "payment";
  const to = expenses.ledger.currency;
  // Someone has changed the ledger's currency while this was open, so the rate given no longer means anything.
  if (draft.rateTo !== to) set({ rateTo: to, rate: usualRate(draft.currency, expenses) });

  function save() {
    const body = requestOf(draft);
    if (expense) send(() => answer(api.PUT(EXPENSE, { ...at(expense), body: { ...body, version: expense.version } })));
    else send(() => answer(api.POST(EXPENSES, { ...inTrip(trip.id), body })));
  }

  return (
    <Dialog title={payment ? w.editPayment : expense ? w.edit : w.add} onClose={onClose}>
      <Form className="stack expense-form" onSend={save}>
        <div className="row">
          <label className="field">
            <span>{w.amount}</span>
            <input
              className="input"
              data-autofocus
              inputMode="decimal"
              required
              maxLength={24}
              value={draft.amount}
              onChange={(event) => set({ amount: event.target.value })}
            />
          </label>
          <CurrencyField
            label={w.currency}
            expenses={expenses}
            local={trip.city.currency}
            value={draft.currency}
            onChange={(currency) => set({ currency, rate: usualRate(currency, expenses) })}
          />
        </div>
        {draft.currency !== to && (
          <RateField
            from={draft.currency}
            to={to}
            rough={expenses.currencies.find(({ code }) => code === draft.currency)?.rough_rate ?? ""}
            value={draft.rate}
            onChange={(rate) => set({ rate })}
          />
        )}
        {!payment && (
          <>
            <label className="field">
              <span>{w.what}</span>
              <input
                className="input"
                maxLength={200}
                value={draft.title}
                onChange={(event) => set({ title: event.target.value })}
              />
            </label>
            <div className="row">
              <Select label={w.kind} value={draft.kind} onChange={(kind) => set({ kind })}>
                {KINDS.map((kind) => (
                  <option key={kind} value={kind}>
                    {kindName(kind, t, w)}
                  </option>
                ))}
              </Select>
              <Select
                label={w.when}
                value={String(draft.day ?? "")}
                onChange={(day) => set({ day: day ? Number(day) : null })}
              >
                <option value="">{w.noDay}</option>
                {trip.plan?.days.map((day, index) => (
                  <option key={index} value={index}>
                    {w.day(index + 1)}
                    {day.date && ` · ${date(day.date, t)}`}
                  </option>
                ))}
              </Select>
            </div>
          </>
        )}
        <Sharers draft={draft} onChange={setDraft} />
        {change.error && <Failure error={change.error} />}
        <div className={expense ? "row spread" : "row end"}>
          {expense && (
            <button
              type="button"
              className={sure ? "button danger" : "button quiet danger"}
              disabled={change.isPending}
              onClick={() => (sure ? send(() => answer(api.DELETE(EXPENSE, at(expense)))) : setSure(true))}
            >
              {sure ? w.removeSure : w.remove}
            </button>
          )}
          <button className="button primary" disabled={change.isPending}>
            {w.save}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
