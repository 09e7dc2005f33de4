import "./citations.css";
import type { components } from "../api/schema";
import { useStoryWords } from "./words";

type Citation = components["schemas"]["Citation"];

/** Each source is named once. Its further pages follow as numbers. */
export function Citations({ sources }: { sources: readonly Citation[] }) {
  const w = useStoryWords();
  const pages = new Map<string, string[]>();
  for (const { name, url } of sources) {
    const address = url && /^https?:\/\//i.test(url) ? [url] : [];
    pages.set(name, [...new Set([...(pages.get(name) ?? []), ...address])]);
  }
  if (pages.size === 0) return null;
  return (
    <small className="citations">
      {w.sources}
      {[...pages].map(([name, urls]) => (
        <span key={name}>
          {urls.length === 0 && name}
          {urls.map((url, at) => (
            <a key={url} href={url} target="_blank" rel="noreferrer noopener" aria-label={`${name} ${at + 1}`}>
              {at === 0 ? name : at + 1}
            </a>
          ))}
        </span>
      ))}
    </small>
  );
}
