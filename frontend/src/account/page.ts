import { CircleUserRound } from "lucide-react";
import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default [
  { path: "/account/new", component: lazy(() => import("./SignUpPage")) },
  { path: "/account/forgotten", component: lazy(() => import("./ForgottenPage")) },
  { path: "/account/reset", component: lazy(() => import("./ResetPage")) },
  {
    path: "/account/settings",
    component: lazy(() => import("./SettingsPage")),
    link: { order: 90, icon: CircleUserRound, label: { en: "Account and data", zh: "账号与数据" } },
  },
  { path: "/account", component: lazy(() => import("./SignInPage")) },
] satisfies SitePage[];
