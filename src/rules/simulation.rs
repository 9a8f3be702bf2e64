//! The sections for the zoo simulation. Their ranges prevent arithmetic overflow, and keep every delay within the span
//! of the timer wheel.

use std::collections::BTreeMap;

use enum_map::EnumMap;

use super::section::{InclusiveRange, define_section};
use crate::model::{Biome, Climate, Diet, Need, Product, Rarity, Role, Season, ShopKind, Weather};

define_section! {
    /// `[land]`: the costs of terrain and plots.
    LandRules {
        path: i64 = 0..=100_000,
        bridge: i64 = 0..=100_000,
        water: i64 = 0..=100_000,
        paint: i64 = 0..=100_000,
        move_fee: i64 = 0..=100_000,
        first_plot: i64 = 0..=1_000_000_000,
        plot_increase: i64 = 0..=1_000_000_000,
        water_scenery: i32 = 0..=50,
        fixture_radius: i32 = 0..=6,
    }
}

define_section! {
    /// One entry of `[fixtures]`.
    FixtureRules {
        cost: i64 = 0..=1_000_000_000,
        scenery: i32 = 0..=50,
    }
}

define_section! {
    /// One entry of `shops.levels`.
    ShopLevelRules {
        cost: i64 = 0..=1_000_000_000,
        revenue: i32 = 0..=10_000,
        capacity: i32 = 1..=1000,
        service_ms: i64 = 100..=60_000,
        radius: i32 = 0..=32,
    }
}

define_section! {
    /// `[shops]`: demand, queues, stock and popularity.
    ShopRules {
        levels: [ShopLevelRules; 7],
        weight: i32 = 0..=1000,
        attractiveness: i32 = 1..=100,
        attractiveness_per_level: i32 = 0..=10,
        peak_hours: EnumMap<ShopKind, InclusiveRange> = 0..=24,
        peak_percent: i32 = 100..=1000,
        tastes: EnumMap<Product, EnumMap<Weather, i32>> = 0..=1000,
        sale_satisfaction: i32 = 0..=100,
        sale_stay_ms: i32 = 0..=120_000,
        patience_ms: i64 = 50..=60_000,
        alert_gap_ms: i64 = 0..=86_400_000,
        stock: i32 = 1..=100_000,
        reorder_at: i32 = 0..=100_000,
        restock_ms: i64 = 0..=86_400_000,
        restock_percent: i64 = 0..=100,
        popularity: i32 = 0..=100,
        popularity_per_sale: i32 = 0..=10_000,
        popularity_per_refusal: i32 = 0..=10_000,
        franchise_shops: i32 = 0..=1000,
        franchise_discount_percent: i64 = 0..=100,
        promotion: PromotionRules,
        modifiers: ModifierRules,
    }
}

define_section! {
    /// `shops.promotion`.
    PromotionRules {
        fee_per_level: i64 = 0..=1_000_000,
        footfall_percent: i32 = 0..=100,
        duration_ms: i64 = 0..=86_400_000,
        cooldown_ms: i64 = 0..=86_400_000,
    }
}

define_section! {
    /// `[shops.modifiers]`: the multipliers of a sale's value in percent, and their conditions.
    ModifierRules {
        season: BTreeMap<Season, BTreeMap<Product, i64>> = 0..=1000,
        weather: BTreeMap<Weather, BTreeMap<Product, i64>> = 0..=1000,
        biome_match: i64 = 0..=500,
        rare_birth: i64 = 0..=500,
        rare_birth_days: i64 = 0..=1000,
        mourning: i64 = 0..=100,
        mourning_days: i64 = 0..=1000,
        mourning_radius: i32 = 0..=128,
        rival: i64 = 0..=100,
        rival_closer_than: i32 = 1..=8,
    }
}

define_section! {
    /// `[attendance]`: the daily visitor count and ticket prices.
    AttendanceRules {
        base_draw: i64 = 0..=100_000,
        shop_draw: i64 = 0..=10_000,
        shops_that_draw: i64 = 0..=1000,
        appeal_percent: i64 = 0..=1000,
        sandbox_appeal_percent: i64 = 0..=1000,
        full_draw_animals: i64 = 1..=1000,
        extra_animal_percent: i64 = 0..=100,
        rating_percent: InclusiveRange = 0..=1000,
        weather_percent: EnumMap<Weather, i64> = 0..=500,
        hour_percent: [i64; 12] = 0..=100,
        ticket: i32 = 0..=10_000,
        max_ticket: i32 = 0..=10_000,
        fair_ticket: InclusiveRange = 1..=10_000,
        free_entry_percent: i64 = 100..=500,
    }
}

define_section! {
    /// `[visitors]`: movement, needs and destination weights.
    VisitorRules {
        step_ms: i64 = 100..=800,
        stay_ms: InclusiveRange = 1000..=720_000,
        purse: InclusiveRange = 0..=1_000_000,
        thirsty_first: i64 = 0..=1000,
        need_on_arrival: InclusiveRange = 0..=100,
        need_per_hour: EnumMap<Need, EnumMap<Weather, i32>> = 1..=600,
        urgent_above: i32 = 0..=100,
        look_ms: InclusiveRange = 50..=60_000,
        pause_ms: InclusiveRange = 50..=60_000,
        comfort_ms: i64 = 50..=60_000,
        sight_weight: i32 = 0..=1000,
        seen_weight: i32 = 0..=1000,
        stroll_weight: i32 = 0..=1000,
        explore_weight: i32 = 0..=1000,
        litter_percent: i32 = 0..=100,
    }
}

define_section! {
    /// `[mood]`: changes to a visitor's satisfaction.
    MoodRules {
        start: i32 = 0..=100,
        happy_from: i32 = 0..=100,
        ticket: i32 = 0..=100,
        weather: EnumMap<Weather, i32> = -100..=100,
        appeal_per_point: i32 = 1..=10_000,
        per_sight: i32 = 1..=100,
        from_animals: i32 = 0..=100,
        from_guides: i32 = 0..=100,
        from_scenery: i32 = 0..=100,
        from_comfort: i32 = 0..=100,
        from_queues: i32 = -100..=0,
        from_litter: i32 = -100..=0,
        from_boredom: i32 = -100..=0,
        favourite: i32 = 0..=100,
        comfort: i32 = 0..=100,
        sad_animal: i32 = -100..=0,
        nothing_new: i32 = -100..=0,
        turned_away: i32 = -100..=0,
        unmet_need: EnumMap<Need, i32> = -100..=0,
        litter: i32 = -100..=0,
        lost: i32 = -100..=0,
    }
}

define_section! {
    /// `[rating]`: the weight of each cause in the zoo's rating.
    RatingRules {
        base: i64 = 0..=1000,
        variety: i64 = 0..=1000,
        species_for_half: i64 = 1..=100,
        welfare: i64 = 0..=1000,
        satisfaction: i64 = 0..=1000,
        litter: i64 = -1000..=0,
    }
}

define_section! {
    /// `[enclosures]`: size, costs and upkeep.
    EnclosureRules {
        tile_cost: i64 = 0..=100_000,
        side: InclusiveRange = 2..=32,
        space_per_tile: i32 = 10..=100,
        space_per_fence: i32 = 1..=4,
        enrichment_costs: Vec<i64> = 0..=1_000_000_000,
        food_per_hour: i32 = 0..=100,
        dirt_per_hour: InclusiveRange = 0..=100,
        cleaning_cost: i64 = 0..=100_000,
    }
}

define_section! {
    /// `[welfare]`: the weight of each cause in an animal's welfare.
    WelfareRules {
        base: i64 = 0..=100,
        food: i64 = 0..=100,
        cleanliness: i64 = 0..=100,
        content_from: i64 = 1..=100,
        space: i64 = 0..=100,
        roomy_percent: i32 = 1..=99,
        company: i64 = 0..=100,
        habitat: i64 = 0..=100,
        enrichment: i64 = 0..=100,
        wrong_weather: i64 = -100..=0,
        illness: i64 = -100..=0,
        poor_below: i32 = 0..=100,
    }
}

define_section! {
    /// `[animals]`: illness, breeding, aging and prices.
    AnimalRules {
        illness_per_mille: i32 = 0..=1000,
        neglect_illness_per_mille: i32 = 0..=1000,
        medicine_cost: i64 = 0..=1_000_000,
        call_out_cost: i64 = 0..=1_000_000,
        breeding_welfare: i32 = 0..=100,
        breeding_per_mille: i32 = 0..=1000,
        adult_days: i64 = 0..=10_000,
        warning_days: i64 = 1..=10_000,
        traits: InclusiveRange = 0..=100,
        trait_drift: i32 = 0..=100,
        rare_coat_per_mille: i32 = 0..=1000,
        inherited_coat_per_mille: i32 = 0..=1000,
        rare_coat_appeal_percent: i32 = 100..=500,
        young_appeal_percent: i32 = 100..=500,
        release_percent: i64 = 0..=100,
        plain_price_species: i64 = 0..=100,
        dearer_percent: i64 = 0..=100_000,
    }
}

define_section! {
    /// One entry of `[species]`.
    SpeciesRules {
        biome: Biome,
        rarity: Rarity,
        diet: Diet,
        climate: Climate,
        price: i64 = 0..=1_000_000_000,
        appeal: i32 = 1..=1000,
        space: i32 = 1..=10_000,
        meal: i64 = 0..=100_000,
        group: InclusiveRange = 1..=100,
        litter: i32 = 1..=10,
        gestation_days: i64 = 0..=10_000,
        life_days: i64 = 2..=1_000_000,
    }
}

define_section! {
    /// `[staff]`: levels and job effects.
    StaffRules {
        roles: EnumMap<Role, RoleRules>,
        level_jobs: Vec<i64> = 1..=1_000_000_000,
        quicker_percent_per_level: i64 = 0..=100,
        tend_below: i32 = 1..=100,
        rest_ms: i64 = 1000..=600_000,
        clerk_speed_percent: i32 = 0..=200,
        guide_satisfaction: i32 = 0..=20,
        sweep_radius: i32 = 0..=6,
    }
}

define_section! {
    /// One entry of `staff.roles`.
    RoleRules {
        fee: i64 = 0..=1_000_000_000,
        wage: i64 = 0..=1_000_000_000,
        job_ms: i64 = 50..=720_000,
    }
}
