import { Download, Upload } from "lucide-react";
import { lazy } from "react";
import type { Section } from "../editor/sections";

export default [
  {
    id: "import",
    order: 30,
    icon: Upload,
    label: { en: "Import saved places", zh: "导入收藏的地点" },
    where: "menu",
    group: "plan",
    component: lazy(() => import("./ImportDialog")),
    roles: ["owner", "editor"],
    needsPlan: true,
  },
  {
    id: "export",
    order: 40,
    icon: Download,
    label: { en: "Export", zh: "导出" },
    where: "menu",
    component: lazy(() => import("./ExportDialog")),
    needsPlan: true,
  },
] satisfies Section[];
