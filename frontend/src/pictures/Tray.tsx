import { ImageOff, X } from "lucide-react";
import { useCallback, useState } from "react";
import { Failure, Notice } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import "./pictures.css";
import type { Picture } from "./usePictures";
import { usePictureWords } from "./words";

interface Props {
  pictures: Picture[];
  refusal: string;
  onChange: (id: number, changes: Partial<Picture>) => void;
  onRemove: (id: number) => void;
}

export default function Tray({ pictures, refusal, onChange, onRemove }: Props) {
  const w = usePictureWords();
  return (
    <div className="picture-tray">
      {refusal && (
        <Notice tone="warning" role="alert">
          <p>{refusal}</p>
        </Notice>
      )}
      <ul aria-label={w.title} aria-live="polite">
        {pictures.map((picture, index) => (
          <li key={picture.id} aria-label={w.picture(index + 1)}>
            <Thumbnail file={picture.file} />
            <Clues picture={picture} onChange={(changes) => onChange(picture.id, changes)} />
            <button
              type="button"
              className="button icon"
              aria-label={w.remove(w.picture(index + 1))}
              onClick={() => onRemove(picture.id)}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Thumbnail({ file }: { file: File }) {
  const [broken, setBroken] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return (
    <div className="picture-thumbnail">
      {broken ? <ImageOff size={20} /> : <img ref={show} alt="" onError={() => setBroken(true)} />}
    </div>
  );
}

function Clues({ picture, onChange }: { picture: Picture; onChange: (changes: Partial<Picture>) => void }) {
  const w = usePictureWords();
  const { reading, hints } = picture;
  if (picture.error) return <Failure error={picture.error} />;
  if (!reading) {
    return (
      <p className="faint picture-wait">
        <Spinner size={15} /> {w.reading}
      </p>
    );
  }
  return (
    <div className="picture-clues">
      {reading.clues.some((clue) => clue.hint) && <p className="faint">{w.guessed}</p>}
      {reading.clues.map(({ hint, label, evidence }) =>
        hint ? (
          <label key={label} className="picture-clue" title={w.readFrom(evidence)}>
            <input
              type="checkbox"
              checked={hints.includes(hint)}
              onChange={({ target }) =>
                onChange({ hints: target.checked ? [...hints, hint] : hints.filter((other) => other !== hint) })
              }
            />
            {label}
          </label>
        ) : (
          <span key={label} className="picture-fact" title={w.readFrom(evidence)}>
            {label}
          </span>
        ),
      )}
      {reading.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <label className="picture-keep faint">
        <input type="checkbox" checked={picture.keep} onChange={({ target }) => onChange({ keep: target.checked })} />
        {w.keep}
      </label>
    </div>
  );
}
