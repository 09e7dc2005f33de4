import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { explain, RequestError } from "../api/client";
import { useWords } from "../i18n/language";

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };

interface Props {
  tone: keyof typeof ICONS;
  role?: "alert" | "status";
  children: ReactNode;
}

export function Notice({ tone, role, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={role}>
      <Icon size={16} />
      <div>{children}</div>
    </div>
  );
}

/** Why a request failed. Commands that the server quotes in `backticks` are set as code. */
export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }) {
  const t = useWords();
  const parts = explain(error, t).split("`");
  return (
    <Notice tone={error instanceof RequestError && error.status === 400 ? "warning" : "error"} role="alert">
      <p>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>
      {retry && (
        <button type="button" className="link" onClick={() => retry()}>
          {t.retry}
        </button>
      )}
    </Notice>
  );
}
