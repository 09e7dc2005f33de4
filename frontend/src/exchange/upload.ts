import { RequestError } from "../api/client";
import type { Language } from "../i18n/language";

const MAX_MB = 10;
const TOO_LARGE = {
  en: (name: string) => `${name} is over ${MAX_MB} MB. Split it, or export less at a time.`,
  zh: (name: string) => `${name} 超过 ${MAX_MB} MB。请拆分文件，或分批导出。`,
};

/** What sends a file as a request's body. One that the server would hang up on is refused here. */
export function upload(file: File, language: Language) {
  if (file.size > MAX_MB * 2 ** 20) {
    throw new RequestError(400, { code: "bad_file", message: TOO_LARGE[language](file.name) });
  }
  return {
    query: { name: file.name.slice(0, 100) },
    content: { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } },
  };
}
