import { useEffect, useRef } from "react";
import { selectedVisit, useEditor } from "../editor/context";
import { reveal } from "../ui/reveal";

/** Whether a row is selected. It scrolls into view when it was picked elsewhere. */
export function useRowSelection(visit: string) {
  const { selection, select } = useEditor();
  const row = useRef<HTMLLIElement>(null);
  const selected = selectedVisit(selection) === visit;

  useEffect(() => {
    if (selected) reveal(row.current, "nearest");
  }, [selected, selection]);

  return { row, selected, toggle: () => select(selected ? null : { visit }) };
}
