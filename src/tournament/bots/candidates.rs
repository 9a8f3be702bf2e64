//! The heuristics that propose a bot's next move.

use std::cmp::Reverse;

use rand::Rng;

use crate::model::{Cause, Challenge, Command, Fixture, Position, Role, ShopKind};
use crate::zoo::Zoo;
use crate::zoo::land::{TileContent, TileId};
use crate::zoo::rng::RandomSampling;
use crate::zoo::shops::Shop;

/// A shop is overloaded once it has turned away this many visitors, plus one per [`SERVED_PER_TOLERATED_REJECTION`].
const MIN_OVERLOAD_REJECTIONS: i64 = 3;
const SERVED_PER_TOLERATED_REJECTION: i64 = 10;
const MAX_SHOPS_PER_KIND: usize = 4;
/// The limit for each of toilets, benches and bins.
const MAX_FIXTURES_PER_KIND: usize = 3;
/// The scenery score above which visitors gain no more satisfaction.
const MAX_USEFUL_SCENERY: u8 = 10;
/// The scenery score that counts as one existing decoration when candidates are ordered.
const SCENERY_PER_DECORATION: usize = 3;
/// The maximum distance from a viewpoint to its decoration, in tiles.
const DECORATION_RADIUS: i32 = 2;
/// The exclusive upper bound of the random term in a site's score.
const SITE_SCORE_JITTER: i32 = 2;
/// The sales multiplier of a product that the weather does not affect.
const NEUTRAL_MODIFIER_PERCENT: i64 = 100;

/// Returns the commands to try for `challenge`, most useful first. They may be invalid or unaffordable.
pub(super) fn list_candidates(zoo: &Zoo, challenge: Challenge, rng: &mut impl Rng) -> Vec<Command> {
    match challenge {
        Challenge::Takings => {
            let mut candidates = list_sales_candidates(zoo, rng);
            candidates.extend(propose_fair_ticket_price(zoo));
            candidates
        }
        Challenge::Heatwave => {
            let mut candidates = list_sales_candidates(zoo, rng);
            candidates.extend(propose_free_entry(zoo));
            candidates
        }
        Challenge::HappyVisitors => list_satisfaction_candidates(zoo, rng),
        Challenge::Welfare => list_welfare_candidates(zoo),
    }
}

fn propose_fair_ticket_price(zoo: &Zoo) -> Option<Command> {
    let price = zoo.compute_fair_ticket_price();
    (zoo.ticket_price() < price).then_some(Command::SetTicketPrice { price })
}

fn propose_free_entry(zoo: &Zoo) -> Option<Command> {
    (zoo.ticket_price() > 0).then_some(Command::SetTicketPrice { price: 0 })
}

fn propose_upgrade(shop: &Shop) -> Command {
    Command::UpgradeShop { id: shop.id.to_string() }
}

fn propose_new_shop(zoo: &Zoo, kind: ShopKind, rng: &mut impl Rng) -> Option<Command> {
    let existing_tiles: Vec<TileId> = iter_shops_by_kind(zoo, kind).map(|shop| shop.tile).collect();
    if existing_tiles.len() >= MAX_SHOPS_PER_KIND {
        return None;
    }
    let Position { x, y } = choose_site(zoo, &existing_tiles, rng)?;
    Some(Command::BuildShop { kind, x, y })
}

fn iter_shops_by_kind(zoo: &Zoo, kind: ShopKind) -> impl Iterator<Item = &Shop> {
    zoo.shops().values().filter(move |shop| shop.kind == kind)
}

fn is_overloaded(shop: &Shop) -> bool {
    shop.refusal_count >= MIN_OVERLOAD_REJECTIONS + shop.visitors_served / SERVED_PER_TOLERATED_REJECTION
}

/// Returns the tiles from which visitors watch the reachable enclosures.
fn list_viewpoints(zoo: &Zoo) -> Vec<TileId> {
    let layout_index = zoo.layout_index();
    let enclosure_ids = layout_index.reachable_enclosures.iter();
    enclosure_ids.flat_map(|&enclosure_id| layout_index.get_viewpoints(enclosure_id)).copied().collect()
}

/// Returns a building site near the viewpoint that is farthest from `existing_tiles`, or near the most central
/// viewpoint if `existing_tiles` is empty.
fn choose_site(zoo: &Zoo, existing_tiles: &[TileId], rng: &mut impl Rng) -> Option<Position> {
    let viewpoints = list_viewpoints(zoo);
    let compute_score = |viewpoint: TileId| {
        let measure_distance = |tile: &TileId| tile.chebyshev_distance(viewpoint);
        match existing_tiles.iter().map(measure_distance).min() {
            Some(nearest_distance) => nearest_distance,
            None => -viewpoints.iter().map(measure_distance).max().unwrap_or(0),
        }
    };
    let (_, best_viewpoint) =
        viewpoints.iter().map(|&tile| (compute_score(tile) + rng.sample_index(SITE_SCORE_JITTER), tile)).max()?;
    zoo.find_site_near(best_viewpoint).map(TileId::position)
}

/// Returns a score that is proportional to the expected demand for `kind` in the zoo's weather.
fn estimate_demand(zoo: &Zoo, kind: ShopKind) -> i64 {
    let rules = zoo.rules();
    let weather_modifiers = rules.shops.modifiers.weather.get(&zoo.weather());
    let mut product_score: i64 = 0;
    for product in kind.products() {
        let modifier = weather_modifiers.and_then(|modifiers| modifiers.get(product)).copied();
        let modifier_percent = modifier.map_or(NEUTRAL_MODIFIER_PERCENT, i64::from);
        product_score += i64::from(rules.shops.tastes[*product][zoo.weather()]) * modifier_percent;
    }
    product_score * i64::from(rules.visitors.need_per_hour[kind.need()][zoo.weather()])
}

/// Returns the shop of `kind` with the highest level, and among those the one that served the most visitors.
fn find_leading_shop(zoo: &Zoo, kind: ShopKind) -> Option<&Shop> {
    iter_shops_by_kind(zoo, kind).max_by_key(|shop| (shop.level, shop.visitors_served))
}

/// Proposes one shop of each missing kind, then an upgrade, then promotions. Each level returns more per coin than
/// the previous one, so the upgrade goes to one shop of the most demanded kind until it reaches the maximum level.
fn list_sales_candidates(zoo: &Zoo, rng: &mut impl Rng) -> Vec<Command> {
    let mut kinds: Vec<ShopKind> = ShopKind::ALL.to_vec();
    kinds.sort_by_key(|&kind| Reverse(estimate_demand(zoo, kind)));

    let mut candidates: Vec<Command> = Vec::new();
    for &kind in &kinds {
        if find_leading_shop(zoo, kind).is_none() {
            candidates.extend(propose_new_shop(zoo, kind, rng));
        }
    }
    let mut leading_shops = kinds.iter().filter_map(|&kind| find_leading_shop(zoo, kind));
    if let Some(shop) = leading_shops.find(|shop| zoo.get_upgrade_price(shop).is_some()) {
        candidates.push(propose_upgrade(shop));
    }
    for shop in zoo.shops().values().filter(|shop| zoo.get_upgrade_price(shop).is_none()) {
        candidates.push(Command::PromoteShop { id: shop.id.to_string() });
    }
    candidates
}

/// Proposes amenities in ascending order of how many of the same kind exist, so that the zoo gets some of each.
fn list_satisfaction_candidates(zoo: &Zoo, rng: &mut impl Rng) -> Vec<Command> {
    let mut candidates: Vec<(usize, Command)> = Vec::new();
    if let Some(command) = propose_free_entry(zoo) {
        candidates.push((0, command));
    }
    candidates.extend(propose_decoration(zoo));

    for &kind in ShopKind::ALL {
        let shop_count = iter_shops_by_kind(zoo, kind).count();
        let needs_shop = shop_count == 0 || iter_shops_by_kind(zoo, kind).any(is_overloaded);
        if needs_shop && let Some(command) = propose_new_shop(zoo, kind, rng) {
            candidates.push((shop_count, command));
        }
    }
    for fixture in [Fixture::Toilet, Fixture::Bench, Fixture::Bin] {
        let existing_tiles: Vec<TileId> = zoo
            .map()
            .iter_tile_ids()
            .filter(|&tile| zoo.map()[tile].content == TileContent::Fixture(fixture))
            .collect();
        if existing_tiles.len() < MAX_FIXTURES_PER_KIND
            && let Some(Position { x, y }) = choose_site(zoo, &existing_tiles, rng)
        {
            candidates.push((existing_tiles.len(), Command::PlaceFixture { fixture, x, y }));
        }
    }
    let guide_count = zoo.roster().count_working(Role::Guide);
    if guide_count < zoo.layout_index().reachable_enclosures.len() {
        candidates.push((guide_count, Command::HireStaff { role: Role::Guide }));
    }
    for shop in zoo.shops().values().filter(|shop| is_overloaded(shop)) {
        candidates.push((shop.level as usize + 1, propose_upgrade(shop)));
    }

    candidates.sort_by_key(|&(existing_count, _)| existing_count);
    candidates.into_iter().map(|(_, command)| command).collect()
}

/// Proposes a lantern near the viewpoint with the lowest scenery. Also returns the estimated number of decorations
/// that are already there.
fn propose_decoration(zoo: &Zoo) -> Option<(usize, Command)> {
    let get_scenery = |tile: TileId| zoo.layout_index().ambience[tile].scenery;
    let viewpoint = list_viewpoints(zoo).into_iter().min_by_key(|&tile| get_scenery(tile))?;
    let scenery = get_scenery(viewpoint);
    if scenery >= MAX_USEFUL_SCENERY {
        return None;
    }
    let nearby_tiles = zoo.map().iter_tiles_within(viewpoint, DECORATION_RADIUS);
    let empty_tiles = nearby_tiles.filter(|&tile| zoo.map()[tile].content == TileContent::Empty);
    let Position { x, y } = empty_tiles.min_by_key(|tile| tile.chebyshev_distance(viewpoint))?.position();
    let decoration_count = usize::from(scenery) / SCENERY_PER_DECORATION;
    Some((decoration_count, Command::PlaceFixture { fixture: Fixture::Lantern, x, y }))
}

/// Proposes care in descending order of the estimated welfare gain, using the causes that the enclosure sheet shows.
fn list_welfare_candidates(zoo: &Zoo) -> Vec<Command> {
    let rules = zoo.rules();
    let welfare_rules = &rules.welfare;
    let mut candidates: Vec<(i64, Command)> = Vec::new();
    for enclosure in zoo.enclosures().values() {
        let Some(first_animal) = enclosure.animals.first() else { continue };
        let enclosure_id = enclosure.id.get();
        let species = first_animal.species;
        let animal_count = enclosure.animals.len() as i64;
        let causes = enclosure.explain_welfare(first_animal, rules, zoo.weather());
        let compute_deficit = |cause: Cause, max_points: i64| animal_count * (max_points - causes.share(cause));

        let food_gain = compute_deficit(Cause::Food, welfare_rules.food);
        candidates.push((food_gain, Command::FeedEnclosure { enclosure: enclosure_id }));
        let cleanliness_gain = compute_deficit(Cause::Cleanliness, welfare_rules.cleanliness);
        candidates.push((cleanliness_gain, Command::CleanEnclosure { enclosure: enclosure_id }));
        if enclosure.count_species(species) < rules.species[species].group.low {
            let company_gain = compute_deficit(Cause::Company, welfare_rules.company);
            candidates.push((company_gain, Command::BuyAnimal { species, enclosure: enclosure_id, sex: None }));
        }

        // Each enrichment level has the same gain but costs more than the previous one, so the gain is discounted.
        let level_count = rules.enclosures.enrichment_costs.len().max(1) as i64;
        let gain_per_level = animal_count * welfare_rules.enrichment / level_count;
        let relative_cost = 1 + 2 * i64::from(enclosure.enrichment);
        candidates.push((gain_per_level / relative_cost, Command::EnrichEnclosure { enclosure: enclosure_id }));

        for animal in enclosure.animals.iter().filter(|animal| animal.is_ill) {
            candidates.push((-welfare_rules.illness, Command::TreatAnimal { animal: animal.id.get() }));
        }
    }
    candidates.retain(|&(gain, _)| gain > 0);
    candidates.sort_by_key(|&(gain, _)| Reverse(gain));
    candidates.into_iter().map(|(_, command)| command).collect()
}
