import { Bookmark } from "lucide-react";
import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default [
  {
    path: "/collections",
    component: lazy(() => import("./CollectionsPage")),
    link: { order: 20, icon: Bookmark, label: { en: "Collections", zh: "收藏" } },
  },
  { path: "/collections/:id", component: lazy(() => import("./CollectionPage")) },
] satisfies SitePage[];
