import { ClipboardCheck } from "lucide-react";
import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default {
  path: "/check",
  component: lazy(() => import("./CheckPage")),
  link: { order: 50, icon: ClipboardCheck, label: { en: "Check a plan", zh: "检查行程" } },
} satisfies SitePage;
