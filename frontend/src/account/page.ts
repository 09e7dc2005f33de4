import { lazy } from "react";
import type { SitePage } from "../ui/pages";

export default [
  { path: "/account/new", component: lazy(() => import("./SignUpPage")) },
  { path: "/account/forgotten", component: lazy(() => import("./ForgottenPage")) },
  { path: "/account/reset", component: lazy(() => import("./ResetPage")) },
  { path: "/account/settings", component: lazy(() => import("./SettingsPage")) },
  { path: "/account", component: lazy(() => import("./SignInPage")) },
] satisfies SitePage[];
