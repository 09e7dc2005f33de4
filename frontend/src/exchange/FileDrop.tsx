import { FileUp } from "lucide-react";
import { type DragEvent, useState } from "react";
import { Spinner } from "../ui/Spinner";
import "./exchange.css";
import { useExchangeWords } from "./words";

interface Props {
  /** The kinds of file that it takes, in words. */
  kinds: string;
  busy: boolean;
  onFile: (file: File) => void;
}

/** It filters no file by its name: phones grey out kinds that they do not know, and the server tells by content. */
export function FileDrop({ kinds, busy, onFile }: Props) {
  const w = useExchangeWords();
  const [over, setOver] = useState(false);

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    const file = event.dataTransfer.files[0];
    if (file && !busy) onFile(file);
  }

  return (
    <label
      className="file-drop"
      data-over={over}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <input
        type="file"
        className="visually-hidden"
        data-autofocus
        onChange={(event) => {
          const file = event.target.files?.[0];
          if (file && !busy) onFile(file);
          event.target.value = ""; // So that the same file, once put right, can be chosen again.
        }}
      />
      {busy ? <Spinner size={22} /> : <FileUp size={22} />}
      <span role="status">
        <strong>{busy ? w.reading : w.choose}</strong> {!busy && <span className="wide-only">{w.drop}</span>}
      </span>
      <small>{kinds}</small>
    </label>
  );
}
