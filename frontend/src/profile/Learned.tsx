import { ThumbsDown, ThumbsUp, X } from "lucide-react";
import { useState } from "react";
import { Stars } from "./Stars";
import { MAX_TASTES, Pills, Tick, withTaste } from "./Tastes";
import type { Changes, Detail, Profile } from "./useProfile";
import { useProfileWords } from "./words";

const AT_FIRST = 6;
const AT_A_TIME = 50;

interface Props {
  detail: Detail;
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
}

export function LearnedTastes({ detail, profile, onChange }: Props) {
  const w = useProfileWords();
  const [most, show] = useState(AT_FIRST);
  const label = (category: string) => detail.choices.find((each) => each.category === category)?.label ?? category;
  const settled = [...profile.likes, ...profile.dislikes, ...profile.muted];
  const tastes = detail.learned
    .filter(({ category }) => !settled.includes(category))
    .toSorted((a, b) => Number(b.firm) - Number(a.firm) || Math.abs(b.score) - Math.abs(a.score));
  return (
    <>
      {tastes.length > 0 && (
        <ul className="profile-rows" aria-label={w.learnedTastes}>
          {tastes.slice(0, most).map(({ category, score, places, firm }) => {
            const side = score > 0 ? "likes" : "dislikes";
            const Icon = score > 0 ? ThumbsUp : ThumbsDown;
            return (
              <li key={category}>
                <Icon size={16} data-side={side} />
                <div>
                  <b>{label(category)}</b>
                  <small>{w.evidence(w.strength[side][Number(firm)] ?? "", places)}</small>
                </div>
                <button
                  className="button small"
                  disabled={profile[side].length >= MAX_TASTES}
                  aria-label={`${w.right}: ${label(category)}`}
                  onClick={() => onChange(withTaste(profile, side, category))}
                >
                  {w.right}
                </button>
                <button
                  className="button small"
                  aria-label={`${w.wrong}: ${label(category)}`}
                  onClick={() => onChange({ muted: [...profile.muted, category] })}
                >
                  {w.wrong}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <More left={tastes.length - most} onClick={() => show(most + AT_A_TIME)} />
      {profile.muted.length > 0 && (
        <Pills label={w.muted}>
          {profile.muted.map((category) => (
            <button
              key={category}
              className="pill"
              aria-label={w.unmute(label(category))}
              onClick={() => onChange({ muted: profile.muted.filter((each) => each !== category) })}
            >
              {label(category)} <X size={13} />
            </button>
          ))}
        </Pills>
      )}
    </>
  );
}

export function RememberedPlaces({ places, changes }: { places: Detail["places"]; changes: Changes }) {
  const w = useProfileWords();
  const [most, show] = useState(AT_FIRST);
  if (places.length === 0) return <p className="profile-nothing">{w.nothingLearned}</p>;
  return (
    <>
      <h3>{w.places(places.length)}</h3>
      <ul className="profile-rows remembered" aria-label={w.places(places.length)}>
        {places.slice(0, most).map(({ id, name, city, act, stars, been }) => (
          <li key={id}>
            <div>
              <b>{name}</b>
              <small>{[city ?? w.unknownPlace, act && w.acts[act]].filter(Boolean).join(" · ")}</small>
            </div>
            <Stars of={name} stars={stars} onChange={(given) => changes.correct(id, { stars: given, been })} />
            <Tick label={w.been} on={been} onChange={(on) => changes.correct(id, { stars, been: on })} />
            <button className="button icon" aria-label={w.forget(name)} onClick={() => changes.forget(id)}>
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
      <More left={places.length - most} onClick={() => show(most + AT_A_TIME)} />
    </>
  );
}

function More({ left, onClick }: { left: number; onClick: () => void }) {
  const w = useProfileWords();
  if (left <= 0) return null;
  return (
    <button className="button quiet" onClick={onClick}>
      {w.showMore(Math.min(left, AT_A_TIME))}
    </button>
  );
}
