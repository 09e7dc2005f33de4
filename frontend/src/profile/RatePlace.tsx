import { useMutation, useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queryClient } from "../api/queries";
import type { Place } from "../api/types";
import { nameOf } from "../i18n/format";
import { useWords, wordsIn } from "../i18n/language";
import { Failure } from "../ui/Notice";
import { Stars } from "./Stars";

const useRatingWords = wordsIn({
  en: { ask: "Been here? Rate it", rated: "Your rating, for you alone" },
  zh: { ask: "去过吗？打个分", rated: "你的评分，仅自己可见" },
});

/** Stars for a place of a trip to `city`. It shows nothing while learning is off, or with no connection. */
export function RatePlace({ city, place }: { city: string; place: Place }) {
  const t = useWords();
  const w = useRatingWords();
  const about = { city, place: place.id };
  const queryKey = ["rating", about];
  const { data } = useQuery({
    queryKey,
    queryFn: () => answer(api.GET("/api/v1/profile/rating/", { params: { query: about } })),
    enabled: !place.id.startsWith("own/"),
    gcTime: 0,
  });
  const rating = useMutation({
    scope: { id: "rating" },
    mutationFn: (stars: number | null) => answer(api.PUT("/api/v1/profile/rating/", { body: { ...about, stars } })),
    onSuccess: (rated) => queryClient.setQueryData(queryKey, rated),
  });
  if (!data?.learning) return null;
  const stars = rating.isPending ? rating.variables : data.stars;
  return (
    <>
      <div className="row spread wrap">
        <span className="faint">{stars ? w.rated : w.ask}</span>
        <Stars of={nameOf(place, t)} stars={stars} onChange={rating.mutate} />
      </div>
      {rating.error && <Failure error={rating.error} />}
    </>
  );
}
