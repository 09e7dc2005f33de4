import type { MethodResponse } from "openapi-fetch";
import type { api } from "./client";
import type { components } from "./schema";

type Schemas = components["schemas"];

// Taken from the client, which reads the schema's tuples as arrays.
export type Trip = MethodResponse<typeof api, "get", "/api/v1/trips/{id}/">;
export type Plan = NonNullable<Trip["plan"]>;
export type PlanDay = Plan["days"][number];
export type Visit = PlanDay["stops"][number];
export type Chip = Trip["chips"][number];

export type Account = Schemas["Account"];
export type BriefChange = Schemas["BriefRequest"]["change"];
export type City = Schemas["City"];
export type Edit = Schemas["EditRequest"]["edit"];
export type Finding = Schemas["Finding"];
export type Money = Schemas["Money"];
export type Place = Schemas["Place"];
export type PlaceKind = Place["kind"];
export type Problem = Schemas["Problem"];
export type Quality = NonNullable<Trip["quality"]>;
export type Stop = Schemas["Stop"];
export type TripSummary = Schemas["TripSummary"];
