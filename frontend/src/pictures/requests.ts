import { answer, api, RequestError } from "../api/client";
import type { components } from "../api/schema";

export type Reading = components["schemas"]["PictureReading"];

export const MAX_MEGABYTES = 15;
const RETRY_MS = 2000;
const TRIES = 40;
const UPLOAD_TIMEOUT_MS = 120_000;

function upload(file: File) {
  return {
    body: "",
    bodySerializer: () => file,
    headers: { "Content-Type": "application/octet-stream" },
    timeout: UPLOAD_TIMEOUT_MS,
  };
}

/** Waits its turn while the server is busy, or is installing its OCR program. */
export async function readPicture(file: File, city?: string): Promise<Reading> {
  for (let tries = 1; ; tries++) {
    try {
      return await answer(api.POST("/api/v1/pictures/", { params: { query: { city } }, ...upload(file) }));
    } catch (error) {
      const code = error instanceof RequestError ? error.problem?.code : undefined;
      if (tries === TRIES || (code !== "busy" && code !== "ocr_preparing")) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export function keepPicture(file: File, id: string) {
  return answer(api.POST("/api/v1/trips/{id}/pictures/", { params: { path: { id } }, ...upload(file) }));
}

export const keptPictures = (id: string) =>
  answer(api.GET("/api/v1/trips/{id}/pictures/", { params: { path: { id } } }));
