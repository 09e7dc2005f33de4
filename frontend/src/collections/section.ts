import { Bookmark } from "lucide-react";
import { lazy } from "react";
import type { Section } from "../editor/sections";

export default {
  id: "collections",
  order: 31,
  icon: Bookmark,
  label: { en: "Add from a post or collection", zh: "从攻略或收藏添加" },
  where: "menu",
  component: lazy(() => import("./AddDialog")),
  roles: ["owner", "editor"],
  needsPlan: true,
} satisfies Section;
