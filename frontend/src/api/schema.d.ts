// Generated from the server's OpenAPI schema by `npm run api`.

export interface paths {
    "/api/v1/account/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is signed in */
        get: operations["get_account"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/login/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description The visitor's trips move to the account.
         */
        post: operations["sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/logout/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign out */
        post: operations["sign_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/signup/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make an account
         * @description The visitor's trips move to the new account.
         */
        post: operations["sign_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/categories/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The kinds of place */
        get: operations["categories_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cities/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The loaded cities */
        get: operations["cities_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cities/{id}/basemap/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The geometry that a city's map is drawn from */
        get: operations["cities_basemap_retrieve"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cities/{id}/places/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search a city's places, best first */
        get: operations["cities_places_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/shared/{token}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A shared trip */
        get: operations["get_shared_trip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your trips, the latest first */
        get: operations["list_trips"];
        put?: never;
        /**
         * Start a trip
         * @description Reads the request at once and queues a job. Get the trip until its job is done or has failed.
         */
        post: operations["create_trip"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A trip, checked on today's facts
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        get: operations["get_trip"];
        put?: never;
        post?: never;
        /**
         * Delete a trip and its link
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        delete: operations["delete_trip"];
        options?: never;
        head?: never;
        /**
         * Rename a trip
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        patch: operations["rename_trip"];
        trace?: never;
    };
    "/api/v1/trips/{id}/alternatives/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Up to three other plans
         * @description The first request queues the work. Take one with the edit `choose`.
         */
        get: operations["get_alternatives"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/brief/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Edit a chip
         * @description A new start date or budget keeps the stops. Any other change queues a job. Either can be undone.
         */
        post: operations["change_brief"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/conflict/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Why a hard wish is broken
         * @description The first request queues the work. Each fix has been solved and checked; apply it with the edit `choose`.
         */
        get: operations["get_conflict"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/edits/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Edit, choose, undo or redo
         * @description An edit made on an older revision is applied if it still means the same, and otherwise refused with 409.
         */
        post: operations["edit_trip"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The trip file
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        get: operations["export_trip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/remedies/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Edits that clear findings
         * @description Each edit has been tried on this revision: it clears its finding and adds no error.
         */
        get: operations["get_remedies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/replan/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Plan afresh
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        post: operations["replan_trip"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trips/{id}/share/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a read-only link
         * @description The link stays the same until it is revoked.
         */
        post: operations["share_trip"];
        /**
         * Revoke the link for good
         * @description A stranger gets 404 before anything else is looked at, so no other answer tells them that a trip exists.
         */
        delete: operations["revoke_share"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AcceptChanges
         * @description Take a place's facts as they are now, in place of those that the trip was planned on.
         */
        AcceptChanges: {
            /**
             * Op
             * @constant
             */
            op: "accept_changes";
            /** Place */
            place: string;
        };
        /**
         * AcceptChanges
         * @description Take a place's facts as they are now, in place of those that the trip was planned on.
         */
        AcceptChangesInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "accept_changes";
            /** Place */
            place: string;
        };
        /** Account */
        Account: {
            /** @description None for a visitor. */
            user: components["schemas"]["AccountUser"] | null;
            /**
             * Csrf Token
             * @description For the X-CSRFToken header. The `csrftoken` cookie's value works too.
             */
            csrf_token: string;
        };
        /** AccountUser */
        AccountUser: {
            /** Email */
            email: string;
            /**
             * Curator
             * @description Whether they may use /admin/.
             */
            curator: boolean;
        };
        /** Add */
        Add: {
            /**
             * Op
             * @constant
             */
            op: "add";
            /** Place */
            place: string;
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Before
             * @description A stop of that day. None takes the best slot.
             * @default null
             */
            before: string | null;
        };
        /** Add */
        AddInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "add";
            /** Place */
            place: string;
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Before
             * @description A stop of that day. None takes the best slot.
             * @default null
             */
            before?: string | null;
        };
        /** AddInterest */
        AddInterest: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "interest";
            /** Category */
            category: string;
        };
        /** AddInterest */
        AddInterestInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "interest";
            /** Category */
            category: string;
        };
        /** AllOf */
        AllOf: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            node: "all";
            /** Rules */
            rules: (components["schemas"]["Compare"] | components["schemas"]["Before"] | components["schemas"]["AllOf"] | components["schemas"]["AnyOf"] | components["schemas"]["Not"])[];
        };
        /** AlternativeChoice */
        AlternativeChoice: {
            /**
             * Id
             * @description For the edit `choose`.
             */
            id: string;
            /**
             * Style
             * @enum {string}
             */
            style: "relaxed" | "full" | "thrifty" | "different";
            /** Label */
            label: string;
            /** Summary */
            summary: string;
        };
        /** AlternativesAdvice */
        AlternativesAdvice: {
            /**
             * State
             * @description Ask again while it is pending.
             * @enum {string}
             */
            state: "pending" | "done" | "failed";
            /** Alternatives */
            alternatives: components["schemas"]["AlternativeChoice"][];
        };
        /** AnyOf */
        AnyOf: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            node: "any";
            /** Rules */
            rules: (components["schemas"]["Compare"] | components["schemas"]["Before"] | components["schemas"]["AllOf"] | components["schemas"]["AnyOf"] | components["schemas"]["Not"])[];
        };
        /**
         * Before
         * @description Every stop of `first` comes before every stop of `then`. It holds when either is absent.
         */
        Before: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            node: "before";
            first: components["schemas"]["Select"];
            then: components["schemas"]["Select"];
        };
        /** Brief */
        Brief: {
            /**
             * Text
             * @description The request as it was typed.
             * @default
             */
            text: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language: "en" | "zh";
            /**
             * City
             * @description The id of the city to visit.
             */
            city: string;
            /**
             * Home
             * @description The id of the city that the trip leaves from.
             * @default null
             */
            home: string | null;
            /**
             * Days
             * @default 2
             */
            days: number;
            /**
             * Start
             * @default null
             */
            start: string | null;
            /**
             * @default {
             *       "adults": 1,
             *       "children": 0
             *     }
             */
            party: components["schemas"]["Party"];
            /**
             * Pace
             * @default moderate
             * @enum {string}
             */
            pace: "relaxed" | "moderate" | "full";
            /**
             * Interests
             * @default []
             */
            interests: components["schemas"]["Interest"][];
            /**
             * Constraints
             * @default []
             */
            constraints: components["schemas"]["Constraint"][];
            /**
             * Origins
             * @description A field left out is a default.
             */
            origins: {
                [key: string]: components["schemas"]["Origin"];
            };
            /**
             * Unread
             * @description Wishes in the text that could not be used.
             * @default []
             */
            unread: string[];
        };
        /** BriefRequest */
        BriefRequest: {
            /**
             * Base Revision
             * @description The revision that the change was made on.
             */
            base_revision: number;
            /** Change */
            change: components["schemas"]["SetCityInput"] | components["schemas"]["SetHomeInput"] | components["schemas"]["SetDaysInput"] | components["schemas"]["SetStartInput"] | components["schemas"]["SetPartyInput"] | components["schemas"]["SetPaceInput"] | components["schemas"]["SetBudgetInput"] | components["schemas"]["AddInterestInput"] | components["schemas"]["WantPlaceInput"] | components["schemas"]["RemoveChipInput"];
        };
        /** BudgetSplit */
        BudgetSplit: {
            /** @description The budget for the whole party and trip, in the city's currency. */
            total: components["schemas"]["Money"];
            /**
             * By Kind
             * @description These add up to the total.
             */
            by_kind: {
                [key: string]: components["schemas"]["Money"];
            };
        };
        /** Category */
        Category: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "sight" | "food" | "hotel" | "station";
            /** En */
            en: string;
            /** Zh */
            zh: string;
            /**
             * Interest
             * @description Whether travellers are offered it as an interest.
             */
            interest: boolean;
        };
        /** CategoryList */
        CategoryList: components["schemas"]["Category"][];
        /** Chip */
        Chip: {
            /** Id */
            id: string;
            /**
             * Kind
             * @description `unread` holds words of the request that could not be used.
             * @enum {string}
             */
            kind: "city" | "home" | "days" | "start" | "party" | "pace" | "budget" | "interest" | "wish" | "unread";
            /** Label */
            label: string;
            origin: components["schemas"]["Origin"];
            /**
             * Value
             * @description For its editor: the change that would set it as it is now.
             */
            value: (components["schemas"]["SetCity"] | components["schemas"]["SetHome"] | components["schemas"]["SetDays"] | components["schemas"]["SetStart"] | components["schemas"]["SetParty"] | components["schemas"]["SetPace"] | components["schemas"]["SetBudget"] | components["schemas"]["AddInterest"] | components["schemas"]["WantPlace"] | components["schemas"]["RemoveChip"]) | null;
            /** Removable */
            removable: boolean;
        };
        /**
         * Choose
         * @description Take the brief and plan of a conflict's fix, or of an alternative.
         */
        ChooseInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "choose";
            /**
             * Choice
             * @description Its id.
             */
            choice: string;
        };
        /** City */
        City: {
            /**
             * Name
             * @description The local name.
             */
            name: string;
            /**
             * Names
             * @description Names by language code.
             */
            names: {
                [key: string]: string;
            };
            /**
             * Id
             * @description A slug, such as `helsinki`.
             */
            id: string;
            /**
             * Timezone
             * @description An IANA zone. All times of a trip are wall time there.
             */
            timezone: string;
            /**
             * Country
             * @description ISO 3166-1 alpha-2.
             * @default null
             */
            country: string | null;
            /** Currency */
            currency: string;
            /** Lat */
            lat: number;
            /** Lon */
            lon: number;
        };
        /** CityList */
        CityList: components["schemas"]["CitySummary"][];
        /** CitySummary */
        CitySummary: {
            /**
             * Name
             * @description The local name.
             */
            name: string;
            /**
             * Names
             * @description Names by language code.
             */
            names: {
                [key: string]: string;
            };
            /**
             * Id
             * @description A slug, such as `helsinki`.
             */
            id: string;
            /**
             * Timezone
             * @description An IANA zone. All times of a trip are wall time there.
             */
            timezone: string;
            /**
             * Country
             * @description ISO 3166-1 alpha-2.
             * @default null
             */
            country: string | null;
            /** Currency */
            currency: string;
            /** Lat */
            lat: number;
            /** Lon */
            lon: number;
            /**
             * Bbox
             * @description West, south, east, north.
             */
            bbox: [
                number,
                number,
                number,
                number
            ];
            /** Attribution */
            attribution: string;
            /**
             * Counts
             * @description Visible places of each kind.
             */
            counts: {
                [key: string]: number;
            };
        };
        /**
         * Compare
         * @description A measure of the selected items, held to a bound.
         *
         *     `per` says what is measured: the sum over the trip, the sum over each day, the trip's sum for one person, or each
         *     item alone. A bound on each item holds when nothing is selected.
         */
        Compare: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            node: "compare";
            select: components["schemas"]["Select"];
            /**
             * Measure
             * @enum {string}
             */
            measure: "count" | "distinct" | "cost" | "price" | "minutes" | "metres" | "walk_metres" | "start" | "end" | "distance" | "rooms" | "beds";
            /**
             * Per
             * @default trip
             * @enum {string}
             */
            per: "trip" | "day" | "person" | "item";
            /**
             * Op
             * @enum {string}
             */
            op: "<=" | ">=" | "==";
            /** Bound */
            bound: number;
            /**
             * Currency
             * @description Of a bound in minor units.
             * @default null
             */
            currency: string | null;
            /**
             * To
             * @description The place that a distance is measured from.
             * @default null
             */
            to: string | null;
        };
        /** ConflictAdvice */
        ConflictAdvice: {
            /**
             * State
             * @description Ask again while it is pending.
             * @enum {string}
             */
            state: "pending" | "done" | "failed";
            /** @description None while pending, and where no hard wish is broken. */
            conflict: components["schemas"]["ShownConflict"] | null;
        };
        /** Constraint */
        Constraint: {
            /**
             * Id
             * @description Unique in its brief.
             */
            id: string;
            /** Rule */
            rule: components["schemas"]["Compare"] | components["schemas"]["Before"] | components["schemas"]["AllOf"] | components["schemas"]["AnyOf"] | components["schemas"]["Not"];
            /**
             * Priority
             * @description None is hard. Higher gives way last.
             * @default null
             */
            priority: number | null;
            /**
             * @default {
             *       "how": "default",
             *       "span": null
             *     }
             */
            origin: components["schemas"]["Origin"];
        };
        /** Costs */
        Costs: {
            /** @description Estimated if any part is. */
            total: components["schemas"]["Money"];
            /** By Kind */
            by_kind: {
                [key: string]: components["schemas"]["Money"];
            };
            /**
             * Unknown
             * @description How many items have no price, and so are not in the total.
             */
            unknown: number;
        };
        /** Credentials */
        Credentials: {
            /** Email */
            email: string;
            /** Password */
            password: string;
        };
        /**
         * Day
         * @description A day sets off from where the day before ended; the first, from its own hotel or from the station.
         */
        Day: {
            /**
             * Start
             * @description When the party sets off.
             * @default 09:00
             * @example 09:30
             */
            start: string;
            /**
             * Breakfast
             * @description Minutes for breakfast before setting off.
             * @default 0
             */
            breakfast: number;
            /**
             * Stops
             * @default []
             */
            stops: components["schemas"]["Stop"][];
            /**
             * Hotel
             * @description Where the day ends. All days but the last pay for a night.
             * @default null
             */
            hotel: string | null;
            /**
             * Mode
             * @description How to get to the hotel, or to the service home.
             * @default null
             */
            mode: ("walk" | "metro" | "taxi") | null;
        };
        /** DayNarration */
        DayNarration: {
            /** Text */
            text: string;
            /**
             * By
             * @enum {string}
             */
            by: "model" | "template";
            /**
             * Pending
             * @description True while a language model is writing a text to replace this one.
             */
            pending: boolean;
        };
        /** EditRequest */
        EditRequest: {
            /**
             * Base Revision
             * @description The revision that the change was made on.
             */
            base_revision: number;
            /** Edit */
            edit: components["schemas"]["MoveInput"] | components["schemas"]["AddInput"] | components["schemas"]["RemoveInput"] | components["schemas"]["SwapInput"] | components["schemas"]["SetLengthInput"] | components["schemas"]["PinInput"] | components["schemas"]["SetHotelInput"] | components["schemas"]["SetDayStartInput"] | components["schemas"]["ReoptimiseInput"] | components["schemas"]["AcceptChangesInput"] | components["schemas"]["ChooseInput"] | components["schemas"]["UndoInput"] | components["schemas"]["RedoInput"];
        };
        /** ErrorBody */
        ErrorBody: {
            error: components["schemas"]["Problem"];
        };
        /** FileDay */
        FileDay: {
            /** Date */
            date: string | null;
            /**
             * Sets Off
             * @description On a day that starts at a station.
             * @default null
             */
            sets_off?: string | null;
            /** Stops */
            stops: components["schemas"]["FileStop"][];
        };
        /**
         * FileStop
         * @description A visit, with the decisions behind it that its times do not show. Its leg has no shape.
         */
        FileStop: {
            /**
             * Id
             * @description Its stop's id; `start-N` or `end-N` at the hotel on day N; `out` or `back`.
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "sight" | "meal" | "hotel" | "train" | "flight";
            /** Name */
            name: string;
            /**
             * Source Id
             * @description The id of its place; for a service, of the station in the city visited.
             */
            source_id: string;
            /** Lat */
            lat: number;
            /** Lon */
            lon: number;
            /**
             * Start
             * @example 09:30
             */
            start: string;
            /**
             * End
             * @example 09:30
             */
            end: string;
            /**
             * Number
             * @description Its number on the day's map. Only stops have one.
             * @default null
             */
            number: number | null;
            /**
             * Meal
             * @default null
             */
            meal: ("breakfast" | "lunch" | "dinner") | null;
            /**
             * Pinned
             * @default false
             */
            pinned: boolean;
            /**
             * Night
             * @description True where the party goes to bed.
             * @default false
             */
            night: boolean;
            /**
             * @description For the whole party. None is unknown.
             * @default null
             */
            cost: components["schemas"]["Money"] | null;
            /**
             * @description The way here.
             * @default null
             */
            leg: components["schemas"]["Leg"] | null;
            /** @default null */
            service: components["schemas"]["Service"] | null;
            /**
             * Not Before
             * @description Any wait for it is on purpose.
             * @default null
             */
            not_before?: string | null;
            /**
             * Mode
             * @description The way chosen to get here.
             * @default null
             */
            mode?: ("walk" | "metro" | "taxi") | null;
            /**
             * Mode For
             * @description The ids of that leg's ends.
             * @default null
             */
            mode_for?: [
                string,
                string
            ] | null;
        };
        /** Finding */
        Finding: {
            /**
             * Severity
             * @enum {string}
             */
            severity: "error" | "warning" | "unverified";
            /**
             * Topic
             * @enum {string}
             */
            topic: "hours" | "travel" | "overlap" | "meal" | "day" | "visit" | "bed" | "wish" | "place" | "changed";
            /**
             * Message
             * @description Plain words, in the language of the brief.
             */
            message: string;
            /**
             * Day
             * @description Counted from 0. None where it concerns the whole trip.
             * @default null
             */
            day: number | null;
            /**
             * Stops
             * @description The ids of the visits that it concerns, the chief first.
             * @default []
             */
            stops: string[];
            /**
             * Constraint
             * @description The id of the wish that it concerns.
             * @default null
             */
            constraint: string | null;
            /**
             * Miss
             * @description By how much: minutes, metres, minor units or items.
             * @default null
             */
            miss: number | null;
        };
        /** FindingRemedies */
        FindingRemedies: {
            finding: components["schemas"]["Finding"];
            /** Remedies */
            remedies: components["schemas"]["Remedy"][];
        };
        /** FixChoice */
        FixChoice: {
            /**
             * Id
             * @description For the edit `choose`.
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "loosen" | "drop" | "days" | "start" | "replan";
            /** Label */
            label: string;
            /**
             * Wishes
             * @description The ids of the constraints that it changes.
             */
            wishes: string[];
        };
        /** Interest */
        Interest: {
            /** Category */
            category: string;
            /**
             * @default {
             *       "how": "default",
             *       "span": null
             *     }
             */
            origin: components["schemas"]["Origin"];
        };
        /** Itinerary */
        Itinerary: {
            /** Days */
            days: components["schemas"]["Day"][];
            /**
             * Rooms
             * @default 1
             */
            rooms: number;
            /**
             * @description Leaves home on the first day.
             * @default null
             */
            out: components["schemas"]["Service"] | null;
            /**
             * @description Leaves for home on the last day.
             * @default null
             */
            back: components["schemas"]["Service"] | null;
        };
        /** JobStatus */
        JobStatus: {
            /**
             * State
             * @enum {string}
             */
            state: "queued" | "running" | "done" | "failed";
            /** Stage */
            stage: ("ranking" | "clustering" | "ordering" | "improving") | null;
            /** Progress */
            progress: number;
            /**
             * Error
             * @description Why it failed, in the language of the request.
             */
            error: string | null;
        };
        /** Leg */
        Leg: {
            route: components["schemas"]["Route"];
            /**
             * Start
             * @example 09:30
             */
            start: string;
            /**
             * End
             * @example 09:30
             */
            end: string;
            /** @description For the whole party. None is unknown. */
            cost: components["schemas"]["Money"] | null;
        };
        /** Money */
        Money: {
            /**
             * Amount
             * @description Minor units: cents, fen, whole yen.
             */
            amount: number;
            /** Currency */
            currency: string;
            /**
             * Estimated
             * @default false
             */
            estimated: boolean;
        };
        /** Move */
        Move: {
            /**
             * Op
             * @constant
             */
            op: "move";
            /** Stop */
            stop: string;
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Before
             * @description A stop of that day. None puts it last.
             * @default null
             */
            before: string | null;
        };
        /** Move */
        MoveInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "move";
            /** Stop */
            stop: string;
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Before
             * @description A stop of that day. None puts it last.
             * @default null
             */
            before?: string | null;
        };
        /** Not */
        Not: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            node: "not";
            /** Rule */
            rule: components["schemas"]["Compare"] | components["schemas"]["Before"] | components["schemas"]["AllOf"] | components["schemas"]["AnyOf"] | components["schemas"]["Not"];
        };
        /**
         * Origin
         * @description Where an item of the brief came from.
         */
        Origin: {
            /**
             * How
             * @default default
             * @enum {string}
             */
            how: "stated" | "inferred" | "profile" | "default" | "edited";
            /**
             * Span
             * @description Code points of `Brief.text`, end excluded.
             * @default null
             */
            span: [
                number,
                number
            ] | null;
        };
        /** Party */
        Party: {
            /**
             * Adults
             * @default 1
             */
            adults: number;
            /**
             * Children
             * @default 0
             */
            children: number;
        };
        /** Pin */
        Pin: {
            /**
             * Op
             * @constant
             */
            op: "pin";
            /** Stop */
            stop: string;
            /**
             * Time
             * @description None lets it float again.
             */
            time: string | null;
        };
        /** Pin */
        PinInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "pin";
            /** Stop */
            stop: string;
            /**
             * Time
             * @description None lets it float again.
             */
            time: string | null;
        };
        /** Place */
        Place: {
            /**
             * Name
             * @description The local name.
             */
            name: string;
            /**
             * Names
             * @description Names by language code.
             */
            names: {
                [key: string]: string;
            };
            /**
             * Id
             * @description The id that its source gives it, such as `way/123`. Unique in its city.
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "sight" | "food" | "hotel" | "station";
            /**
             * Categories
             * @description The most telling first. Cuisines are categories.
             * @default []
             */
            categories: string[];
            /** Lat */
            lat: number;
            /** Lon */
            lon: number;
            /**
             * Hours
             * @description In OpenStreetMap's `opening_hours` syntax.
             * @default null
             */
            hours: string | null;
            /**
             * @description For one person; at a hotel, for one room and night.
             * @default null
             */
            price: components["schemas"]["Money"] | null;
            /**
             * Fee
             * @description Whether entry costs anything, even if the price is unknown.
             * @default null
             */
            fee: boolean | null;
            /**
             * Visit Minutes
             * @description How long a visit usually takes.
             * @default null
             */
            visit_minutes: number | null;
            /**
             * Least Minutes
             * @description The shortest visit worth making.
             * @default null
             */
            least_minutes: number | null;
            /**
             * Prominence
             * @default 0
             */
            prominence: number;
            /**
             * Wheelchair
             * @default null
             */
            wheelchair: ("yes" | "limited" | "no") | null;
            /**
             * Beds
             * @description Beds in a hotel's room.
             * @default null
             */
            beds: number | null;
            /** Tags */
            tags: {
                [key: string]: string;
            };
            /** @default null */
            source: components["schemas"]["Source"] | null;
            /**
             * Corrected
             * @description Facts that come from elsewhere.
             */
            corrected: {
                [key: string]: components["schemas"]["Source"];
            };
        };
        /** PlaceList */
        PlaceList: components["schemas"]["Place"][];
        /** Plan */
        Plan: {
            itinerary: components["schemas"]["Itinerary"];
            /**
             * Places
             * @description By id, with the facts that the trip was planned on.
             */
            places: {
                [key: string]: components["schemas"]["Place"];
            };
            /** Days */
            days: components["schemas"]["PlanDay"][];
            costs: components["schemas"]["Costs"];
            /** Findings */
            findings: components["schemas"]["Finding"][];
        };
        /** PlanDay */
        PlanDay: {
            /** Date */
            date: string | null;
            /** Stops */
            stops: components["schemas"]["Visit"][];
            costs: components["schemas"]["Costs"];
            /** Walk Metres */
            walk_metres: number;
            /** Travel Minutes */
            travel_minutes: number;
            /** Title */
            title: string;
            narration: components["schemas"]["DayNarration"];
        };
        /** Problem */
        Problem: {
            /**
             * Code
             * @description Stable, for programs.
             */
            code: string;
            /**
             * Message
             * @description For people: what happened and what to do next.
             */
            message: string;
            /**
             * Fields
             * @description Messages by the input's name.
             * @default null
             */
            fields?: {
                [key: string]: string[];
            } | null;
        };
        /** Quality */
        Quality: {
            /** Score */
            score: number;
            /** Parts */
            parts: components["schemas"]["QualityPart"][];
        };
        /** QualityPart */
        QualityPart: {
            /**
             * Aspect
             * @enum {string}
             */
            aspect: "interest" | "compactness" | "meals" | "visits" | "pace";
            /** Label */
            label: string;
            /** Score */
            score: number;
            /**
             * Note
             * @description The figure that the score comes from.
             */
            note: string;
        };
        /** Redo */
        RedoInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "redo";
        };
        /** RemediesAdvice */
        RemediesAdvice: {
            /** Revision */
            revision: number;
            /**
             * Findings
             * @description Those of the first few findings that have any.
             */
            findings: components["schemas"]["FindingRemedies"][];
        };
        /**
         * Remedy
         * @description An edit that clears a finding and adds no error.
         */
        Remedy: {
            /** Label */
            label: string;
            /** Edit */
            edit: components["schemas"]["Move"] | components["schemas"]["Add"] | components["schemas"]["Remove"] | components["schemas"]["Swap"] | components["schemas"]["SetLength"] | components["schemas"]["Pin"] | components["schemas"]["SetHotel"] | components["schemas"]["SetDayStart"] | components["schemas"]["Reoptimise"] | components["schemas"]["AcceptChanges"];
        };
        /** Remove */
        Remove: {
            /**
             * Op
             * @constant
             */
            op: "remove";
            /** Stop */
            stop: string;
        };
        /** RemoveChip */
        RemoveChip: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "remove";
            /**
             * Chip
             * @description Its id.
             */
            chip: string;
        };
        /** RemoveChip */
        RemoveChipInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "remove";
            /**
             * Chip
             * @description Its id.
             */
            chip: string;
        };
        /** Remove */
        RemoveInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "remove";
            /** Stop */
            stop: string;
        };
        /** RenameRequest */
        RenameRequest: {
            /**
             * Title
             * @description Empty goes back to the title that we make up.
             */
            title: string;
        };
        /** Reoptimise */
        Reoptimise: {
            /**
             * Op
             * @constant
             */
            op: "reoptimise";
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
        };
        /** Reoptimise */
        ReoptimiseInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "reoptimise";
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
        };
        /** Route */
        Route: {
            /**
             * Mode
             * @enum {string}
             */
            mode: "walk" | "metro" | "taxi";
            /** Minutes */
            minutes: number;
            /** Metres */
            metres: number;
            /** Walk Metres */
            walk_metres: number;
            /** @description For one metro ticket or one taxi, in the city's currency. Walks cost 0. */
            fare: components["schemas"]["Money"] | null;
            /**
             * Estimated
             * @description True where it follows no known street or line.
             * @default false
             */
            estimated: boolean;
            /**
             * Steps
             * @description True where it is known to take stairs.
             * @default false
             */
            steps: boolean;
            /**
             * Stages
             * @description Empty where the whole route has one mode.
             * @default []
             */
            stages: components["schemas"]["Stage"][];
            /**
             * Shape
             * @description WGS-84 [longitude, latitude] points.
             * @default []
             */
            shape: [
                number,
                number
            ][];
        };
        /**
         * Select
         * @description The items that pass every filter given. A list passes an item that matches any of its entries.
         */
        Select: {
            /**
             * Kinds
             * @default []
             */
            kinds: ("sight" | "meal" | "night" | "leg" | "service")[];
            /**
             * Places
             * @default []
             */
            places: string[];
            /**
             * Categories
             * @default []
             */
            categories: string[];
            /**
             * Tags
             * @description Each is `key=value`.
             * @default []
             */
            tags: string[];
            /**
             * Meals
             * @default []
             */
            meals: ("breakfast" | "lunch" | "dinner")[];
            /**
             * Modes
             * @default []
             */
            modes: ("walk" | "metro" | "taxi" | "train" | "flight")[];
            /**
             * Direction
             * @description Of a service.
             * @default null
             */
            direction: ("out" | "back") | null;
            /**
             * Days
             * @description The first day is 1.
             * @default []
             */
            days: number[];
            /**
             * Max Price
             * @description Minor units of the city's currency.
             * @default null
             */
            max_price: number | null;
            /**
             * Steps
             * @description Whether stairs or a lack of access are known.
             * @default null
             */
            steps: boolean | null;
            /**
             * @description Leaves out the items that this selects.
             * @default null
             */
            unless: components["schemas"]["Select"] | null;
        };
        /**
         * Service
         * @description One daily train or flight.
         */
        Service: {
            /** Id */
            id: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "train" | "flight";
            /**
             * Code
             * @description The number on the ticket, such as G115.
             */
            code: string;
            origin: components["schemas"]["Place"];
            destination: components["schemas"]["Place"];
            /**
             * Departs
             * @example 09:30
             */
            departs: string;
            /**
             * Arrives
             * @description Counted from the midnight before departure, so it may pass 24:00.
             * @example 09:30
             */
            arrives: string;
            /** @default null */
            fare: components["schemas"]["Money"] | null;
            /** Tags */
            tags: {
                [key: string]: string;
            };
        };
        /**
         * SetBudget
         * @description Replaces the budgets that are `on` the same spending.
         */
        SetBudget: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "budget";
            /**
             * Amount
             * @description In euros or yuan, not cents. Null lifts the limit.
             */
            amount: number | null;
            /**
             * Currency
             * @description The city's, if left out.
             * @default null
             */
            currency: string | null;
            /**
             * Per
             * @description `each` is one room for a night, one meal or one ticket.
             * @default trip
             * @enum {string}
             */
            per: "trip" | "day" | "person" | "person_day" | "each";
            /**
             * On
             * @default all
             * @enum {string}
             */
            on: "all" | "beds" | "meals" | "sights" | "transport";
        };
        /**
         * SetBudget
         * @description Replaces the budgets that are `on` the same spending.
         */
        SetBudgetInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "budget";
            /**
             * Amount
             * @description In euros or yuan, not cents. Null lifts the limit.
             */
            amount: number | null;
            /**
             * Currency
             * @description The city's, if left out.
             * @default null
             */
            currency?: string | null;
            /**
             * Per
             * @description `each` is one room for a night, one meal or one ticket.
             * @default trip
             * @enum {string}
             */
            per?: "trip" | "day" | "person" | "person_day" | "each";
            /**
             * On
             * @default all
             * @enum {string}
             */
            on?: "all" | "beds" | "meals" | "sights" | "transport";
        };
        /** SetCity */
        SetCity: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "city";
            /** City */
            city: string;
        };
        /** SetCity */
        SetCityInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "city";
            /** City */
            city: string;
        };
        /** SetDayStart */
        SetDayStart: {
            /**
             * Op
             * @constant
             */
            op: "set_day_start";
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Time
             * @example 09:30
             */
            time: string;
        };
        /** SetDayStart */
        SetDayStartInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "set_day_start";
            /**
             * Day
             * @description Counted from 0.
             */
            day: number;
            /**
             * Time
             * @example 09:30
             */
            time: string;
        };
        /** SetDays */
        SetDays: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "days";
            /**
             * Days
             * @description From 1 to 30.
             */
            days: number;
        };
        /** SetDays */
        SetDaysInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "days";
            /**
             * Days
             * @description From 1 to 30.
             */
            days: number;
        };
        /** SetHome */
        SetHome: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "home";
            /** Home */
            home: string | null;
        };
        /** SetHome */
        SetHomeInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "home";
            /** Home */
            home: string | null;
        };
        /** SetHotel */
        SetHotel: {
            /**
             * Op
             * @constant
             */
            op: "set_hotel";
            /** Place */
            place: string;
        };
        /** SetHotel */
        SetHotelInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "set_hotel";
            /** Place */
            place: string;
        };
        /** SetLength */
        SetLength: {
            /**
             * Op
             * @constant
             */
            op: "set_length";
            /** Stop */
            stop: string;
            /** Minutes */
            minutes: number;
        };
        /** SetLength */
        SetLengthInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "set_length";
            /** Stop */
            stop: string;
            /** Minutes */
            minutes: number;
        };
        /** SetPace */
        SetPace: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "pace";
            /**
             * Pace
             * @enum {string}
             */
            pace: "relaxed" | "moderate" | "full";
        };
        /** SetPace */
        SetPaceInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "pace";
            /**
             * Pace
             * @enum {string}
             */
            pace: "relaxed" | "moderate" | "full";
        };
        /** SetParty */
        SetParty: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "party";
            /** Adults */
            adults: number;
            /**
             * Children
             * @default 0
             */
            children: number;
        };
        /** SetParty */
        SetPartyInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "party";
            /** Adults */
            adults: number;
            /**
             * Children
             * @default 0
             */
            children?: number;
        };
        /** SetStart */
        SetStart: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "start";
            /** Start */
            start: string | null;
        };
        /** SetStart */
        SetStartInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "start";
            /** Start */
            start: string | null;
        };
        /** ShareLink */
        ShareLink: {
            /** Url */
            url: string;
        };
        /**
         * SharedTrip
         * @description All that a link shows. It has neither the owner, nor the trip's id, nor the request as it was typed.
         */
        SharedTrip: {
            /** Title */
            title: string;
            /**
             * Language
             * @enum {string}
             */
            language: "en" | "zh";
            city: components["schemas"]["City"];
            party: components["schemas"]["Party"];
            plan: components["schemas"]["Plan"];
            /**
             * Attribution
             * @description The credit to show with its data.
             */
            attribution: string;
        };
        /** ShownConflict */
        ShownConflict: {
            /**
             * Wishes
             * @description No plan was found for these together. Empty if one was after all.
             */
            wishes: components["schemas"]["Wish"][];
            /**
             * Minimal
             * @description Leaving out any one of them, the rest were solved. False if work ran out first.
             */
            minimal: boolean;
            /**
             * Proved
             * @description True: no plan exists. False: none was found in the time.
             */
            proved: boolean;
            /** Message */
            message: string;
            /**
             * Proof
             * @description Facts that a person can check.
             */
            proof: string[];
            /** Fixes */
            fixes: components["schemas"]["FixChoice"][];
        };
        /** Source */
        Source: {
            /** Name */
            name: string;
            /**
             * Date
             * @default null
             */
            date: string | null;
        };
        /**
         * Stage
         * @description A part of a route, such as the walk to a station.
         */
        Stage: {
            /**
             * Mode
             * @enum {string}
             */
            mode: "walk" | "metro" | "taxi";
            /**
             * Start
             * @description The name of the station where it starts; empty at the route's own start.
             */
            start: string;
            /**
             * End
             * @description The name of the station where it ends; empty at the route's own end.
             */
            end: string;
            /** Minutes */
            minutes: number;
            /** Metres */
            metres: number;
        };
        /** Stop */
        Stop: {
            /**
             * Id
             * @description Unique in its trip, and kept through edits.
             */
            id: string;
            /** Place */
            place: string;
            /** Minutes */
            minutes: number;
            /**
             * Meal
             * @description None for a sight, or for a snack at a place to eat.
             * @default null
             */
            meal: ("breakfast" | "lunch" | "dinner") | null;
            /**
             * Pinned
             * @description It starts at this time, whatever comes before it.
             * @default null
             */
            pinned: string | null;
            /**
             * Not Before
             * @description The party waits for this time if it is early.
             * @default null
             */
            not_before: string | null;
            /**
             * Mode
             * @description How to get here. None takes the most sensible way.
             * @default null
             */
            mode: ("walk" | "metro" | "taxi") | null;
        };
        /**
         * Swap
         * @description Visit another place in this stop's slot. If that place is already a stop, the two are exchanged.
         */
        Swap: {
            /**
             * Op
             * @constant
             */
            op: "swap";
            /** Stop */
            stop: string;
            /** Place */
            place: string;
        };
        /**
         * Swap
         * @description Visit another place in this stop's slot. If that place is already a stop, the two are exchanged.
         */
        SwapInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "swap";
            /** Stop */
            stop: string;
            /** Place */
            place: string;
        };
        /** TripDetail */
        TripDetail: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Revision */
            revision: number;
            /** @description The plan's, or the brief's while there is no plan. */
            city: components["schemas"]["City"];
            brief: components["schemas"]["Brief"];
            /** Chips */
            chips: components["schemas"]["Chip"][];
            job: components["schemas"]["JobStatus"] | null;
            /** @description None until the first job is done. During later jobs, the plan so far. */
            plan: components["schemas"]["Plan"] | null;
            /** @description Of the plan. It says nothing of validity: the findings do. */
            quality: components["schemas"]["Quality"] | null;
            /** @description A suggestion, where the plan has a total budget. */
            budget_split: components["schemas"]["BudgetSplit"] | null;
            /** Can Undo */
            can_undo: boolean;
            /** Can Redo */
            can_redo: boolean;
            share: components["schemas"]["ShareLink"] | null;
        };
        /** TripFile */
        TripFile: {
            /**
             * Format
             * @default tripwright-trip
             * @constant
             */
            format: "tripwright-trip";
            /**
             * Version
             * @default 1
             * @constant
             */
            version: 1;
            /** Days */
            days: components["schemas"]["FileDay"][];
            /** Findings */
            findings: components["schemas"]["Finding"][];
            costs: components["schemas"]["Costs"];
            /** Rooms */
            rooms: number;
            city: components["schemas"]["City"];
            brief: components["schemas"]["Brief"];
            /**
             * Places
             * @description By id, as they were when the trip was planned.
             */
            places: {
                [key: string]: components["schemas"]["Place"];
            };
        };
        /** TripList */
        TripList: components["schemas"]["TripSummary"][];
        /** TripRequest */
        TripRequest: {
            /**
             * Text
             * @description The request, in Chinese or English.
             * @example 2 days in Helsinki
             */
            text: string;
            /**
             * Start
             * @default null
             */
            start?: string | null;
        };
        /** TripSummary */
        TripSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            city: components["schemas"]["City"];
            /** Days */
            days: number;
            /** Start */
            start: string | null;
            /** Shared */
            shared: boolean;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** Undo */
        UndoInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "undo";
        };
        /**
         * Visit
         * @description A row of the timeline.
         */
        Visit: {
            /**
             * Id
             * @description Its stop's id; `start-N` or `end-N` at the hotel on day N; `out` or `back`.
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "sight" | "meal" | "hotel" | "train" | "flight";
            /** Name */
            name: string;
            /**
             * Source Id
             * @description The id of its place; for a service, of the station in the city visited.
             */
            source_id: string;
            /** Lat */
            lat: number;
            /** Lon */
            lon: number;
            /**
             * Start
             * @example 09:30
             */
            start: string;
            /**
             * End
             * @example 09:30
             */
            end: string;
            /**
             * Number
             * @description Its number on the day's map. Only stops have one.
             * @default null
             */
            number: number | null;
            /**
             * Meal
             * @default null
             */
            meal: ("breakfast" | "lunch" | "dinner") | null;
            /**
             * Pinned
             * @default false
             */
            pinned: boolean;
            /**
             * Night
             * @description True where the party goes to bed.
             * @default false
             */
            night: boolean;
            /**
             * @description For the whole party. None is unknown.
             * @default null
             */
            cost: components["schemas"]["Money"] | null;
            /**
             * @description The way here.
             * @default null
             */
            leg: components["schemas"]["Leg"] | null;
            /** @default null */
            service: components["schemas"]["Service"] | null;
        };
        /** WantPlace */
        WantPlace: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "place";
            /** Place */
            place: string;
            /**
             * Wanted
             * @description False refuses it.
             * @default true
             */
            wanted: boolean;
        };
        /** WantPlace */
        WantPlaceInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            field: "place";
            /** Place */
            place: string;
            /**
             * Wanted
             * @description False refuses it.
             * @default true
             */
            wanted?: boolean;
        };
        /** Wish */
        Wish: {
            /**
             * Id
             * @description The id of its constraint.
             */
            id: string;
            /** Label */
            label: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    get_account: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    sign_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    sign_up: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    categories_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CategoryList"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    cities_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CityList"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    cities_basemap_retrieve: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A FeatureCollection, empty for a city with no geometry. Each feature has a `layer` (water, sea, green, building, road, path, rail, metro or label), with `class` and `name` where useful. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/geo+json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The map named in `If-None-Match` is still current. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    cities_places_list: {
        parameters: {
            query?: {
                /** @description west,south,east,north in WGS-84 degrees. */
                bbox?: string;
                kind?: "food" | "hotel" | "sight" | "station";
                /** @description At most 2000. */
                limit?: number;
                /** @description Words from any of a place's names, or a category. */
                q?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceList"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_shared_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SharedTrip"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    list_trips: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripList"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    create_trip: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TripRequest"];
            };
        };
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    delete_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    rename_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_alternatives: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlternativesAdvice"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    change_brief: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BriefRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_conflict: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConflictAdvice"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    edit_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EditRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    export_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripFile"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_remedies: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemediesAdvice"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    replan_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TripDetail"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    share_trip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShareLink"];
                };
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    revoke_share: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Every error has this shape. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
}
