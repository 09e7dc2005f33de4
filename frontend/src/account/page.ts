import { createElement } from "react";
import type { SitePage } from "../ui/pages";
import { AccountPage } from "./AccountPage";

export default [
  { path: "/account/new", component: () => createElement(AccountPage, { mode: "signUp" }) },
  { path: "/account", component: () => createElement(AccountPage, { mode: "signIn" }) },
] satisfies SitePage[];
