import { LibraryBig } from "lucide-react";
import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default [
  {
    path: "/library",
    component: lazy(() => import("./LibraryPage")),
    link: { order: 15, icon: LibraryBig, label: { en: "Library", zh: "行程库" } },
  },
  { path: "/library/:id", component: lazy(() => import("./EntryPage")) },
] satisfies SitePage[];
