import type { Money } from "../api/types";
import { preferences } from "../preferences/store";
import type { Words } from "./en";

/** How many of a currency's minor units make a major one. */
export function minorUnits(currency: string): number {
  const { maximumFractionDigits } = new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions();
  return 10 ** (maximumFractionDigits ?? 2);
}

/** "€12.50"; an estimate is "≈ €13". */
export function money({ amount, currency, estimated }: Money, t: Words): string {
  const major = amount / minorUnits(currency);
  const text = new Intl.NumberFormat(t.locale, {
    style: "currency",
    currency,
    currencyDisplay: currency === "CNY" ? "narrowSymbol" : "symbol",
    maximumFractionDigits: estimated || Number.isInteger(major) ? 0 : undefined,
  }).format(major);
  return estimated ? `≈\u00a0${text}` : text;
}

/** Only a price known to be zero is free. */
export function price(cost: Money | null, t: Words): string {
  if (!cost) return t.price.unknown;
  if (cost.amount > 0) return money(cost, t);
  return cost.estimated ? t.price.likelyFree : t.price.free;
}

export function duration(minutes: number, t: Words): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && t.units.hours(hours), (rest > 0 || hours === 0) && t.units.minutes(rest)]
    .filter(Boolean)
    .join(" ");
}

const MILE = 1609.344;
const FOOT = 0.3048;
const IMPERIAL = { en: { feet: "ft", miles: "mi" }, zh: { feet: "英尺", miles: "英里" } };

/** "850 m" and "4.3 km", or "250 ft" and "2.6 mi", as the traveller prefers. */
export function distance(metres: number, t: Words): string {
  if (preferences().distance === "mi") {
    const { feet, miles } = IMPERIAL[t.language];
    if (metres < MILE / 10) return `${Math.round(metres / FOOT / 10) * 10} ${feet}`;
    return `${(metres / MILE).toFixed(1)} ${miles}`;
  }
  return metres < 995 ? t.units.metres(Math.round(metres / 10) * 10) : t.units.kilometres((metres / 1000).toFixed(1));
}

export function minutesOf(clock: string): number {
  const [hours = 0, minutes = 0] = clock.split(":").map(Number);
  return hours * 60 + minutes;
}

/** The server's clock runs on past midnight: its 25:30 is 01:30, one day later. */
export function wallTime(clock: string): { time: string; daysLater: number } {
  const hours = Math.floor(minutesOf(clock) / 60);
  return { time: `${String(hours % 24).padStart(2, "0")}${clock.slice(-3)}`, daysLater: Math.floor(hours / 24) };
}

/** A time of the server's, "14:30", in two parts: "2:30" and "pm". On a 24-hour clock the period is empty. */
export function clockParts(clock: string, t: Words): { digits: string; period: string } {
  const { time } = wallTime(clock);
  if (preferences().clock === "24") return { digits: time, period: "" };
  const hour = Number(time.slice(0, 2));
  // 上午12:30 and 下午12:30 are read both ways, so Chinese names the small hours and noon.
  const chinese = hour < 6 ? "凌晨" : hour < 12 ? "上午" : hour < 13 ? "中午" : hour < 18 ? "下午" : "晚上";
  const english = hour < 12 ? "am" : "pm";
  return { digits: `${hour % 12 || 12}${time.slice(2)}`, period: t.language === "zh" ? chinese : english };
}

/** "14:30", "2:30 pm" or "下午2:30". It is wall time as given: no zone comes into it. */
export function timeOfDay(clock: string, t: Words): string {
  const { digits, period } = clockParts(clock, t);
  if (!period) return digits;
  return t.language === "zh" ? `${period}${digits}` : `${digits}\u00a0${period}`;
}

/** A calendar date, which is the same in every time zone. */
export function date(iso: string, t: Words): string {
  const style = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(t.locale, style).format(new Date(`${iso}T00:00Z`));
}

/** OpenStreetMap's `opening_hours`, a rule to a line, with its abbreviations spelt out. It is not interpreted. */
export function hoursLines(hours: string, t: Words): string[] {
  const words = new Map(Object.entries(t.place.hoursWords));
  const spelt = (token: string) => words.get(token) ?? (token === "-" ? "–" : token);
  const shown = (token: string) =>
    /^\d+:/.test(token) && preferences().clock === "12" ? timeOfDay(token, t) : spelt(token);
  const rules = hours.match(/(?:"[^"]*"|[^;])+/g) ?? [];
  return rules.map((rule) => rule.trim().replace(/"[^"]*"|24\/7|\d\d?:\d\d|[A-Za-z]+|-/g, shown)).filter(Boolean);
}

/** The name that the reader knows best. */
export function nameOf({ name, names }: { name: string; names: Record<string, string> }, t: Words): string {
  const readable = t.language !== "zh" || /\p{Script=Han}/u.test(name);
  return names[t.language] ?? (readable ? name : (names.en ?? name));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
