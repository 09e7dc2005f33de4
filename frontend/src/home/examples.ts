import type { City } from "../api/types";
import type { Language } from "../i18n/language";

const REQUESTS: Record<Language, ((city: string) => string)[]> = {
  en: [
    (city) => `2 days in ${city}, we like museums and architecture`,
    (city) => `A relaxed day in ${city} with two kids, we love parks`,
    (city) => `3 days in ${city} for two, art and local food`,
    (city) => `A quiet afternoon of bookshops and old buildings in ${city}, ending at a bar`,
  ],
  zh: [
    (city) => `${city}两日游，喜欢博物馆和建筑`,
    (city) => `带两个孩子在${city}玩一天，节奏轻松，喜欢公园`,
    (city) => `两个人去${city}玩3天，喜欢艺术和本地美食`,
    (city) => `下午在${city}漫步三小时，想找安静的地方，最后去酒吧`,
  ],
};

/** Requests for loaded cities only: all those in the reader's language, and one to show that the other works too. */
export function examples(cities: readonly Pick<City, "name" | "names">[], language: Language) {
  const other: Language = language === "en" ? "zh" : "en";
  const written = (lang: Language) => {
    const named = cities.filter((city) => city.names[lang]);
    const choice = named.length > 0 ? named : cities;
    return REQUESTS[lang].flatMap((request, index) => {
      const city = choice[index % choice.length];
      return city ? [{ lang, text: request(city.names[lang] ?? city.name) }] : [];
    });
  };
  return [...written(language), ...written(other).slice(0, 1)];
}
