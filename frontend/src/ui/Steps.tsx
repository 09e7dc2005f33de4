import { Check } from "lucide-react";
import { Spinner } from "./Spinner";
import "./steps.css";

/** The steps of a long job: ticked up to `current`, which spins. */
export function Steps({ labels, current }: { labels: string[]; current: number }) {
  return (
    <ol className="job-steps">
      {labels.map((label, index) => (
        <li key={index} data-reached={index <= current} aria-current={index === current ? "step" : undefined}>
          {index < current ? <Check size={16} /> : index === current ? <Spinner /> : <i />}
          {label}
        </li>
      ))}
    </ol>
  );
}
