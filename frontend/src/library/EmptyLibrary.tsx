import { ClipboardPaste, LibraryBig, Luggage, PenLine } from "lucide-react";
import { Link } from "wouter";
import { Empty } from "../ui/Empty";
import { useLibraryWords } from "./words";

const WAYS = [
  { way: "trip", Icon: Luggage, To: Link, href: "/trips/" },
  { way: "post", Icon: ClipboardPaste, To: Link, href: "/collections/" },
  { way: "curated", Icon: PenLine, To: "a", href: "/admin/library/entry/" },
] as const;

export function EmptyLibrary() {
  const w = useLibraryWords();
  return (
    <>
      <Empty icon={LibraryBig} title={w.empty}>
        <p>{w.emptyHint}</p>
      </Empty>
      <ul className="library-ways">
        {WAYS.map(({ way, Icon, To, href }) => {
          const [title, text, action] = w.ways[way];
          return (
            <li key={way}>
              <h3 className="row">
                <Icon size={18} /> {title}
              </h3>
              <p>{text}</p>
              <To href={href} className="button">
                {action}
              </To>
            </li>
          );
        })}
      </ul>
    </>
  );
}
