//! The exported zoo queries. They are read-only, and apply to the arena during a turn.

use super::Game;
use crate::model::{AnimalId, Area, EnclosureId, Explained, Result, Stat};
use crate::query::{
    self, AlbumPage, AnimalFigures, Book, EnclosureFigures, HeatCell, HeatLayer, History, LandFigures, ProgressFigures,
    ShopFigures, SpeciesFacts, StaffFigures, Status, TileFigures, TopicFigures, VisitorFigures, Workload,
};
use crate::zoo::insight::Advice;
use crate::zoo::shops::Sale;

#[uniffi::export]
impl Game {
    /// Returns a summary of the active profile and the zoo.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn status(&self) -> Result<Status> {
        self.read_world(|world| Ok(Status::from_world(world)))
    }

    /// Returns a digest of the zoo's complete state. Equal zoos have equal checksums.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn checksum(&self) -> Result<String> {
        self.read_world(|world| Ok(world.visible_zoo().compute_checksum()))
    }

    /// Checks that the ledgers balance, and that queues, visitors and buildings are consistent.
    ///
    /// Fails with `SaveDamaged` if an invariant is violated, and with `Closed` after `shut_down`.
    pub fn audit(&self) -> Result<()> {
        self.read_world(query::audit_world)
    }

    /// Returns every shop.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn shops(&self) -> Result<Vec<ShopFigures>> {
        self.read_world(|world| Ok(query::list_shops(world)))
    }

    /// Returns the shop with `id`.
    ///
    /// Fails with `NotFound` if there is no such shop, and with `Closed` after `shut_down`.
    pub fn shop(&self, id: String) -> Result<ShopFigures> {
        self.read_world(|world| query::find_shop(world, &id))
    }

    /// Returns the value of `sale` under this game's rules, in millionths of a coin.
    ///
    /// Fails with `OutOfRange` if `sale.level` is not a shop level, and with `Closed` after `shut_down`.
    pub fn sale_value(&self, sale: Sale) -> Result<i64> {
        self.read_world(|world| sale.compute_micro_coins(&world.rules))
    }

    /// Returns every enclosure.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn enclosures(&self) -> Result<Vec<EnclosureFigures>> {
        self.read_world(|world| Ok(query::list_enclosures(world.visible_zoo())))
    }

    /// Returns the enclosure with `id`.
    ///
    /// Fails with `NotFound` if there is no such enclosure, and with `Closed` after `shut_down`.
    pub fn enclosure(&self, id: i32) -> Result<EnclosureFigures> {
        self.read_world(|world| query::find_enclosure(world.visible_zoo(), EnclosureId::new(id)))
    }

    /// Returns every animal.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn animals(&self) -> Result<Vec<AnimalFigures>> {
        self.read_world(|world| Ok(query::list_animals(world.visible_zoo())))
    }

    /// Returns the animal with `id`.
    ///
    /// Fails with `NotFound` if there is no such animal, and with `Closed` after `shut_down`.
    pub fn animal(&self, id: i32) -> Result<AnimalFigures> {
        self.read_world(|world| query::find_animal(world.visible_zoo(), AnimalId::new(id)))
    }

    /// Returns every species that this game's rules list, with the price that the zoo would pay.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn species(&self) -> Result<Vec<SpeciesFacts>> {
        self.read_world(|world| Ok(SpeciesFacts::list_from_zoo(world.visible_zoo())))
    }

    /// Returns an album page for every species that this game's rules list.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn album(&self) -> Result<Vec<AlbumPage>> {
        self.read_world(|world| Ok(query::list_album_pages(world.visible_zoo())))
    }

    /// Returns every employee.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn staff(&self) -> Result<Vec<StaffFigures>> {
        self.read_world(|world| Ok(query::list_staff(world.visible_zoo())))
    }

    /// Returns the visitors in `area`, or all visitors if `area` is omitted. It is too slow to call on every frame.
    ///
    /// Fails with `Closed` after `shut_down`.
    #[uniffi::method(default(area = None))]
    pub fn visitors(&self, area: Option<Area>) -> Result<Vec<VisitorFigures>> {
        self.read_world(|world| Ok(query::list_visitors(world.visible_zoo(), area)))
    }

    /// Returns the visitor with `id`.
    ///
    /// Fails with `NotFound` unless that visitor is inside the zoo, and with `Closed` after `shut_down`.
    pub fn visitor(&self, id: i64) -> Result<VisitorFigures> {
        self.read_world(|world| query::find_visitor(world.visible_zoo(), id))
    }

    /// Returns the map's size, gate and plots.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn land(&self) -> Result<LandFigures> {
        self.read_world(|world| Ok(LandFigures::from_zoo(world.visible_zoo())))
    }

    /// Returns the tiles of `area`, in row-major order.
    ///
    /// Fails with `OutOfBounds` if a tile is outside the map, and with `Closed` after `shut_down`.
    pub fn tiles(&self, area: Area) -> Result<Vec<TileFigures>> {
        self.read_world(|world| query::list_tiles(world.visible_zoo(), area))
    }

    /// Returns the walkway tiles that have a value in `layer`.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn heat_map(&self, layer: HeatLayer) -> Result<Vec<HeatCell>> {
        self.read_world(|world| Ok(query::build_heat_map(world.visible_zoo(), layer)))
    }

    /// Returns the zoo's rating, from 0 to 1000, and its causes.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn rating(&self) -> Result<Explained> {
        self.read_world(|world| Ok(world.visible_zoo().explain_rating()))
    }

    /// Returns the mean satisfaction of recent visitors at departure, from 0 to 100, and its causes.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn satisfaction(&self) -> Result<Explained> {
        self.read_world(|world| Ok(world.visible_zoo().explain_satisfaction()))
    }

    /// Returns the zoo's problems, most urgent first.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn advice(&self) -> Result<Vec<Advice>> {
        self.read_world(|world| Ok(world.visible_zoo().build_advice()))
    }

    /// Returns the balance, totals and recent entries of the ledger that `book` selects.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn history(&self, book: Book) -> Result<History> {
        self.read_world(|world| Ok(query::build_history(world, book)))
    }

    /// Returns the zoo's funds plus the refunds for demolishing every building and rehoming every animal, in coins.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn zoo_value(&self) -> Result<i64> {
        self.read_world(|world| Ok(query::compute_zoo_value(world.visible_zoo())))
    }

    /// Returns the active profile's level and goals.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn progress(&self) -> Result<ProgressFigures> {
        self.read_world(|world| Ok(ProgressFigures::from_world(world)))
    }

    /// Returns every research topic.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn research(&self) -> Result<Vec<TopicFigures>> {
        self.read_world(|world| Ok(query::list_research_topics(world)))
    }

    /// Returns the zoo's current value of `stat`.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn stat(&self, stat: Stat) -> Result<i64> {
        self.read_world(|world| Ok(world.visible_zoo().get_stat(stat)))
    }

    /// Returns the simulation's lifetime work counters, for normalizing benchmark timings.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn workload(&self) -> Result<Workload> {
        self.read_world(|world| Ok(Workload::from_zoo(world.visible_zoo())))
    }
}
