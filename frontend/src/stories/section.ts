import { BookOpen } from "lucide-react";
import { lazy } from "react";
import type { Section } from "../editor/sections";

export default {
  id: "story",
  order: 15,
  icon: BookOpen,
  label: { en: "Story", zh: "故事" },
  where: "tab",
  component: lazy(() => import("./Story")),
} satisfies Section;
