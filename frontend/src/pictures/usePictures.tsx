import { ImagePlus } from "lucide-react";
import { type ClipboardEvent, type DragEvent, lazy, Suspense, useRef, useState } from "react";
import { keepPicture, MAX_MEGABYTES, readPicture, type Reading } from "./requests";
import { usePictureWords } from "./words";

const Tray = lazy(() => import("./Tray"));

const AT_ONCE = 6;

export interface Picture {
  id: number;
  file: File;
  reading?: Reading;
  error?: unknown;
  /** The hints that are ticked. */
  hints: string[];
  keep: boolean;
}

let lastId = 0;

/** Pictures for a text box: they are pasted, dropped or chosen, read at once, and sent with the text as hints. */
export function usePictures({ city }: { city?: string } = {}) {
  const w = usePictureWords();
  const input = useRef<HTMLInputElement>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [pictures, setPictures] = useState<Picture[]>([]);
  const [refusal, setRefusal] = useState("");

  function change(id: number, changes: Partial<Picture>) {
    setPictures((all) => all.map((picture) => (picture.id === id ? { ...picture, ...changes } : picture)));
  }

  function add(files: File[]) {
    const small = files.filter((file) => file.size <= MAX_MEGABYTES * 2 ** 20);
    const taken = small.slice(0, AT_ONCE - pictures.length);
    const tooMany = taken.length < small.length ? w.tooMany(AT_ONCE) : "";
    setRefusal(small.length < files.length ? w.tooLarge(MAX_MEGABYTES) : tooMany);
    for (const file of taken) {
      const id = ++lastId;
      setPictures((all) => [...all, { id, file, hints: [], keep: false }]);
      queue.current = queue.current
        .then(() => readPicture(file, city))
        .then((reading) => {
          const hints = reading.clues.flatMap((clue) => (clue.hint && clue.suggested ? [clue.hint] : []));
          change(id, { reading, hints });
        })
        .catch((error: unknown) => change(id, { error }));
    }
  }

  return {
    hints: [...new Set(pictures.flatMap((picture) => picture.hints))],
    busy: pictures.some((picture) => !picture.reading && !picture.error),
    onPaste(event: ClipboardEvent) {
      // Word and Excel put a picture of copied text beside the text.
      if (!event.clipboardData.files.length || event.clipboardData.types.includes("text/rtf")) return;
      event.preventDefault();
      add([...event.clipboardData.files]);
    },
    onDrop(event: DragEvent) {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      add([...event.dataTransfer.files]);
    },
    /** Call once the text is sent, with its trip. A picture that was to be kept and could not be stays, with why. */
    async clear(trip?: string) {
      setRefusal("");
      const kept = trip ? pictures.filter((picture) => picture.keep) : [];
      const failed: Picture[] = [];
      for (const picture of kept) {
        await keepPicture(picture.file, trip!).catch((error: unknown) => failed.push({ ...picture, error, hints: [] }));
      }
      setPictures((all) => [...failed, ...all.filter(({ id }) => !pictures.some((sent) => sent.id === id))]);
    },
    button: (
      <>
        <button
          type="button"
          className="button icon"
          aria-label={w.add}
          title={w.add}
          onClick={() => input.current?.click()}
        >
          <ImagePlus size={18} />
        </button>
        <input
          ref={input}
          type="file"
          accept="image/*,.heic"
          multiple
          hidden
          onChange={(event) => {
            add([...(event.target.files ?? [])]);
            event.target.value = "";
          }}
        />
      </>
    ),
    tray: (pictures.length > 0 || refusal) && (
      <Suspense>
        <Tray
          pictures={pictures}
          refusal={refusal}
          onChange={change}
          onRemove={(id) => setPictures((all) => all.filter((picture) => picture.id !== id))}
        />
      </Suspense>
    ),
  };
}
