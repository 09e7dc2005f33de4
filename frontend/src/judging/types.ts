import type { MethodResponse } from "openapi-fetch";
import type { api } from "../api/client";

export type Verdict = MethodResponse<typeof api, "post", "/api/v1/check/">;
export type JudgedStop = Verdict["stops"][number];
export type Remark = Verdict["findings"][number];

export interface Submission {
  text: string;
  city: string | null;
  start: string | null;
  request: string;
}
