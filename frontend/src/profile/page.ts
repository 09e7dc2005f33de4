import { UserRound } from "lucide-react";
import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default {
  path: "/profile",
  component: lazy(() => import("./ProfilePage")),
  link: { order: 10, icon: UserRound, label: { en: "Profile", zh: "个人资料" } },
} satisfies SitePage;
