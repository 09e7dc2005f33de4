import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { MethodResponse } from "openapi-fetch";
import { answer, api, RequestError } from "../api/client";
import { useEditor } from "../editor/context";
import { useWords } from "../i18n/language";
import { keep, kept } from "../offline/kept";

export type Tour = MethodResponse<typeof api, "get", "/api/v1/trips/{id}/story/">;
export type Passage = Tour["passages"][number];

const VOICE = "tripwright-voice";
const VOICES = ["guide", "historian", "storyteller"] as const satisfies Tour["voice"][];
const POLL_MS = 2000;

/** The last choice is kept on the device, where the browser allows it. */
export function useVoice(): [Tour["voice"], (voice: Tour["voice"]) => void] {
  const [voice, setVoice] = useState(() => {
    try {
      return VOICES.find((each) => each === localStorage.getItem(VOICE)) ?? "guide";
    } catch {
      return "guide";
    }
  });

  function choose(chosen: Tour["voice"]) {
    setVoice(chosen);
    try {
      localStorage.setItem(VOICE, chosen);
    } catch {
      // It then holds until the page is closed.
    }
  }

  return [voice, choose];
}

/** It follows each saved edit. The last one read is kept on the device, and shown when the server is silent. */
export function useStory(voice: Tour["voice"]) {
  const { language } = useWords();
  const { id, revision } = useEditor().trip;
  const path = `/api/v1/trips/${id}/story/`;
  return useQuery({
    queryKey: ["story", id, revision, language, voice],
    async queryFn(): Promise<Tour> {
      try {
        const story = await answer(
          api.GET("/api/v1/trips/{id}/story/", { params: { path: { id }, query: { voice } } }),
        );
        await keep(path, new Response(JSON.stringify({ ...story, pending: false })));
        return story;
      } catch (error) {
        const copy = error instanceof RequestError && error.passing ? await kept(path) : undefined;
        if (!copy) throw error;
        return (await copy.json()) as Tour;
      }
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.pending ? POLL_MS : false),
  });
}
