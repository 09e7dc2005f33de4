import { Check, Image, type LucideIcon, Minus, Route, TriangleAlert, Undo2 } from "lucide-react";
import type { Chip } from "../api/types";
import { MarkedWords } from "../chips/MarkedWords";
import { useLinked } from "../chips/linking";
import { useProse } from "../preferences/useProse";
import { Citations } from "../stories/Citations";
import { Spinner } from "../ui/Spinner";
import type { Turn } from "./queries";
import { useChatWords } from "./words";

const ICONS: Partial<Record<Turn["lines"][number]["kind"], LucideIcon>> = {
  added: Check,
  dropped: Minus,
  plan: Route,
  warning: TriangleAlert,
};

interface Props {
  turn: Turn;
  chips: readonly Chip[];
  onUndo?: () => void;
}

/** One message and its reply. */
export function Exchange({ turn, chips, onUndo }: Props) {
  const w = useChatWords();
  const prose = useProse();
  const linked = useLinked();
  const own = chips.filter((chip) => chip.origin.turn === turn.number);
  return (
    <li className="exchange">
      <div className="said">
        {turn.author === null ? (
          <span className="visually-hidden">{w.you}</span>
        ) : (
          <small>{turn.author || w.owner}</small>
        )}
        {turn.chosen ? (
          <p>{own.some(({ id }) => linked.includes(id)) ? <mark data-linked>{turn.chosen}</mark> : turn.chosen}</p>
        ) : (
          <p>
            <MarkedWords text={turn.text} chips={own} unread={turn.unread} />
          </p>
        )}
        {turn.hints.length > 0 && (
          <small>
            <Image size={13} role="img" aria-label={w.pictures} /> {turn.hints.join(" · ")}
          </small>
        )}
      </div>
      <div className="reply">
        <span className="visually-hidden">{w.reply}</span>
        {turn.lines.map(({ kind, text }, index) => {
          const Icon = ICONS[kind];
          return (
            <p key={index} data-kind={kind}>
              {Icon && <Icon size={14} />}
              <span>{prose(text)}</span>
            </p>
          );
        })}
        <Citations sources={turn.lines.flatMap(({ sources }) => sources)} />
        {turn.planning && <Working>{w.planning}</Working>}
        {turn.version && (
          <footer className="faint">
            {w.version(turn.version)}
            {onUndo && (
              <button className="link" aria-label={w.undoThis} onClick={onUndo}>
                <Undo2 size={13} /> {w.undo}
              </button>
            )}
          </footer>
        )}
      </div>
    </li>
  );
}

export function Working({ children }: { children: string }) {
  return (
    <p data-kind="working">
      <Spinner size={14} />
      <span>{children}</span>
    </p>
  );
}
