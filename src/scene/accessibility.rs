//! The map as a list of labeled objects, for screen readers.

use super::Scene;
use super::input::picking::{Picked, SpriteOwner};
use super::input::view_transform::ScreenPoint;
use super::messages::Message;
use super::render::animals::EnclosureProblem;
use super::render::chunk::find_sale_sign_tile;
use super::render::shops::ShopProblem;
use crate::model::{Language, Position};
use crate::zoo::Zoo;
use crate::zoo::animals::Animal;
use crate::zoo::land::{PLOT_SIDE, TileContent};

/// An object on the map, described for a screen reader.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct MapObject {
    /// The value that `Stage::tap` returns for this object.
    pub picked: Picked,
    /// The localized kind, condition and position of the object.
    pub label: String,
    /// The tile that the object is on.
    pub position: Position,
    /// The center of that tile, or `None` if it is off the screen.
    pub point: Option<ScreenPoint>,
}

/// An object, and the parts of its label that precede its position.
struct ObjectDescription<'zoo> {
    owner: SpriteOwner,
    parts: Vec<Message<'zoo>>,
}

impl<'zoo> ObjectDescription<'zoo> {
    fn new(owner: SpriteOwner, title: Message<'zoo>) -> Self {
        Self { owner, parts: vec![title] }
    }

    fn with_detail(mut self, detail: Option<Message<'zoo>>) -> Self {
        self.parts.extend(detail);
        self
    }
}

impl Scene {
    /// Returns the gate, the shops, each enclosure with its animals, the staff, the fixtures and the plots for sale.
    pub(super) fn list_objects(&self, zoo: &Zoo, language: Language) -> Vec<MapObject> {
        let descriptions = describe_objects(zoo).into_iter();
        descriptions.filter_map(|description| self.build_map_object(description, zoo, language)).collect()
    }

    fn build_map_object(&self, description: ObjectDescription, zoo: &Zoo, language: Language) -> Option<MapObject> {
        let ObjectDescription { owner, mut parts } = description;
        let position = self.find_ground_point(owner, zoo)?.to_position();
        parts.push(Message::SceneAt { x: position.x, y: position.y });
        let texts: Vec<String> = parts.iter().map(|part| part.to_text(language)).collect();
        let view = self.camera.compute_view();
        let point = view.ground_to_screen(position.into());
        Some(MapObject {
            picked: owner.to_picked(zoo)?,
            label: texts.join(", "),
            position,
            point: view.is_on_screen(point).then_some(point),
        })
    }
}

fn describe_objects(zoo: &Zoo) -> Vec<ObjectDescription<'_>> {
    let gate_title = Message::SceneGate { visitors: zoo.crowd().visitor_count() };
    let mut descriptions = vec![ObjectDescription::new(SpriteOwner::Gate, gate_title)];
    for (slot, shop) in zoo.shops().iter() {
        let title = Message::SceneShop { kind: shop.kind, level: shop.level };
        let problem = ShopProblem::find_problem(zoo, slot, shop);
        let detail = problem.map(|problem| Message::SceneShopTrouble { trouble: problem });
        descriptions.push(ObjectDescription::new(SpriteOwner::Shop(slot), title).with_detail(detail));
    }
    for (slot, enclosure) in zoo.enclosures().iter() {
        let title = Message::SceneEnclosure { biome: enclosure.biome, animals: enclosure.animals.len() };
        let problem = EnclosureProblem::find_problem(zoo, slot, enclosure);
        let detail = problem.map(|problem| Message::ScenePenTrouble { trouble: problem });
        descriptions.push(ObjectDescription::new(SpriteOwner::Enclosure(slot), title).with_detail(detail));
        descriptions.extend(enclosure.animals.iter().map(|animal| describe_animal(animal, zoo)));
    }
    for employee in &zoo.roster().employees {
        let title = Message::SceneStaff { role: employee.role };
        descriptions.push(ObjectDescription::new(SpriteOwner::Staff(employee.id), title));
    }
    for tile in zoo.map().iter_tile_ids() {
        if let TileContent::Fixture(fixture) = zoo.map()[tile].content {
            descriptions.push(ObjectDescription::new(SpriteOwner::Tile(tile), Message::SceneFixture { fixture }));
        }
    }
    for tile in zoo.map().iter_tile_ids() {
        let position = tile.position();
        let is_plot_origin = position.x % PLOT_SIDE == 0 && position.y % PLOT_SIDE == 0;
        if is_plot_origin && let Some(sign_tile) = find_sale_sign_tile(zoo, tile) {
            let title = Message::ScenePlot { price: zoo.compute_plot_price() };
            descriptions.push(ObjectDescription::new(SpriteOwner::Plot(sign_tile), title));
        }
    }
    descriptions
}

fn describe_animal<'zoo>(animal: &'zoo Animal, zoo: &Zoo) -> ObjectDescription<'zoo> {
    let title = Message::SceneAnimal { species: animal.species, coat: animal.coat };
    let is_young = !animal.is_adult(zoo.rules(), zoo.now());
    ObjectDescription::new(SpriteOwner::Animal(animal.id), title)
        .with_detail(animal.name.as_deref().map(|name| Message::SceneNamed { name }))
        .with_detail(is_young.then_some(Message::SceneYoung))
        .with_detail(animal.is_ill.then_some(Message::SceneIll))
}
