import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { MethodResponse } from "openapi-fetch";
import { useState } from "react";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import { useWords } from "../i18n/language";

export type Detail = MethodResponse<typeof api, "get", "/api/v1/profile/">;
export type Profile = Detail["profile"];
export type Companion = Profile["companions"][number];
export type Person = Pick<Profile, "likes" | "dislikes" | "diets">;
export type Choice = Detail["choices"][number];

const PLACE = "/api/v1/profile/places/{number}/";

/** Each change is saved at once, in order. Until the server has the last one, the page shows what was typed. */
export function useProfile() {
  const queryKey = ["profile", useWords().language];
  const query = useQuery({
    queryKey,
    queryFn: () => answer(api.GET("/api/v1/profile/")),
    placeholderData: keepPreviousData,
    staleTime: 0,
    gcTime: 0,
  });
  const [draft, setDraft] = useState<Profile>();
  const sending = useMutation({
    scope: { id: "profile" },
    mutationFn: (send: () => Promise<Detail>) => send(),
    async onSuccess(detail) {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, detail);
    },
  });
  // Only the latest call is told that it has succeeded.
  const save = (body: Profile) => {
    setDraft(body);
    sending.mutate(() => answer(api.PUT("/api/v1/profile/", { body })), { onSuccess: () => setDraft(undefined) });
  };
  const profile = draft ?? query.data?.profile;
  const at = (number: number) => ({ params: { path: { number } } });
  const run = (send: () => Promise<Detail>) => sending.mutate(send, { onSuccess: () => setDraft(undefined) });

  const changes = {
    set: (change: Partial<Profile>) => profile && save({ ...profile, ...change }),
    correct: (id: number, body: { stars: number | null; been: boolean }) =>
      run(() => answer(api.PUT(PLACE, { ...at(id), body }))),
    forget: (id: number) => run(() => answer(api.DELETE(PLACE, at(id)))),
    eraseLearned: () => run(() => answer(api.DELETE("/api/v1/profile/places/"))),
    eraseAll: () => run(() => answer(api.DELETE("/api/v1/profile/"))),
  };
  return { query, profile, sending, changes, retry: draft && (() => save(draft)) };
}

export type Changes = ReturnType<typeof useProfile>["changes"];

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
