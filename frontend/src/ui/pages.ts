import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Language } from "../i18n/language";

/** A page of the site. It is the default export of a feature's `page.ts`, alone or in a list. */
export interface SitePage {
  /** As wouter writes it. Its first part must be one that backend/web/urls.py and offline/worker.ts serve. */
  path: string;
  /** Lazy. It reads the path's parts with `useParams()`. */
  component: ComponentType;
  /** Its entry in the site's menu. */
  link?: { order: number; icon: LucideIcon; label: Record<Language, string> };
}

export const PAGES = Object.values(
  import.meta.glob<SitePage | SitePage[]>("../*/page.ts", { eager: true, import: "default" }),
).flat();

export const LINKS = PAGES.flatMap(({ path, link }) => (link ? [{ ...link, href: `${path}/` }] : [])).sort(
  (a, b) => a.order - b.order,
);
