import { Bookmark } from "lucide-react";
import { lazy } from "react";
import type { Section } from "../editor/sections";

export default {
  id: "collections",
  order: 31,
  icon: Bookmark,
  label: { en: "Add from a post", zh: "从攻略添加" },
  where: "menu",
  group: "plan",
  component: lazy(() => import("./AddDialog")),
  roles: ["owner", "editor"],
  needsPlan: true,
} satisfies Section;
