import { Star } from "lucide-react";
import { wordsIn } from "../i18n/language";
import "./stars.css";

const useStarWords = wordsIn({
  en: { group: (name: string) => `Your rating of ${name}`, stars: (n: number) => (n === 1 ? "1 star" : `${n} stars`) },
  zh: { group: (name) => `你给${name}的评分`, stars: (n) => `${n}星` },
});

interface Props {
  of: string;
  stars: number | null;
  onChange: (stars: number | null) => void;
}

/** Pressing the chosen star again takes the rating back. */
export function Stars({ of, stars, onChange }: Props) {
  const w = useStarWords();
  return (
    <span className="stars" role="group" aria-label={w.group(of)}>
      {[1, 2, 3, 4, 5].map((n) => (
        <button
          key={n}
          aria-label={w.stars(n)}
          aria-pressed={n === stars}
          data-lit={n <= (stars ?? 0) || undefined}
          onClick={() => onChange(n === stars ? null : n)}
        >
          <Star size={18} />
        </button>
      ))}
    </span>
  );
}
