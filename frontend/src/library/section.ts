import { LibraryBig } from "lucide-react";
import { lazy } from "react";
import type { Section } from "../editor/sections";

export default {
  id: "publish",
  order: 45,
  icon: LibraryBig,
  label: { en: "Publish in the library", zh: "发布到行程库" },
  where: "menu",
  component: lazy(() => import("./PublishDialog")),
  roles: ["owner"],
  needsPlan: true,
} satisfies Section;
