//! Maps game objects to atlas sprites. `docs/art.md` lists the sprite names.

use std::fmt::Display;

use crate::model::{Biome, Coat, Fixture, Role, ShopKind, Species};
use crate::scene::find_atlas_sprite;
use crate::scene::styles::{get_coat_tint, has_glass_fence};
use crate::ui::block::Artwork;

const SILHOUETTE_TINT: i32 = 0x3A_3530;
/// The lowest level with a neutral face.
const NEUTRAL_MOOD_PERCENT: i64 = 40;
/// The lowest level with a happy face.
const HAPPY_MOOD_PERCENT: i64 = 70;

fn create_layered_artwork(sprite_names: impl IntoIterator<Item = String>) -> Artwork {
    Artwork { sprites: sprite_names.into_iter().collect(), tint: None }
}

/// A save from another release can hold a cosmetic that this atlas lacks.
fn has_sprite(sprite_name: &str) -> bool {
    matches!(find_atlas_sprite(sprite_name), Ok(Some(_)))
}

pub fn create_sprite_artwork(sprite_name: impl Into<String>) -> Artwork {
    create_layered_artwork([sprite_name.into()])
}

/// Returns the sprite `icon/<icon_name>`.
pub fn create_icon(icon_name: impl Display) -> Artwork {
    create_sprite_artwork(format!("icon/{icon_name}"))
}

pub fn create_shop_artwork(kind: ShopKind, level: i32, skin_id: Option<&str>) -> Artwork {
    let skin_sprite_name = skin_id.map(|skin_id| format!("skin/{skin_id}/{level}"));
    match skin_sprite_name.filter(|name| has_sprite(name)) {
        Some(skin_sprite_name) => create_layered_artwork([skin_sprite_name, format!("shop/{kind}/{level}/front")]),
        None => create_sprite_artwork(format!("shop/{kind}/{level}")),
    }
}

pub fn create_species_artwork(species: Species) -> Artwork {
    create_animal_artwork(species, Coat::Plain)
}

pub fn create_animal_artwork(species: Species, coat: Coat) -> Artwork {
    let Some(tint) = get_coat_tint(coat) else { return create_sprite_artwork(format!("animal/{species}/idle_0")) };
    Artwork { tint: Some(tint as i32), ..create_sprite_artwork(format!("animal/{species}/idle_0/pale")) }
}

/// Returns the placeholder for a species or coat that the zoo has never kept.
pub fn create_silhouette_artwork(species: Species) -> Artwork {
    Artwork { tint: Some(SILHOUETTE_TINT), ..create_species_artwork(species) }
}

pub fn create_biome_artwork(biome: Biome) -> Artwork {
    create_layered_artwork([format!("ground/{biome}/0"), format!("prop/{biome}/0")])
}

pub fn create_enclosure_artwork(biome: Biome) -> Artwork {
    let material = if has_glass_fence(biome) { "glass" } else { "wood" };
    create_layered_artwork([
        format!("ground/{biome}/0"),
        format!("fence/{material}/nw"),
        format!("fence/{material}/ne"),
        format!("prop/{biome}/0"),
    ])
}

pub fn create_fixture_artwork(fixture: Fixture) -> Artwork {
    match fixture {
        Fixture::Tree => create_sprite_artwork("fixture/tree/summer"),
        Fixture::Fountain => create_sprite_artwork("fixture/fountain/0"),
        _ => create_sprite_artwork(format!("fixture/{fixture}")),
    }
}

pub fn create_staff_artwork(role: Role) -> Artwork {
    create_sprite_artwork(format!("staff/{role}/front/stand"))
}

/// Returns the face for `level_percent`, from 0 to 100.
pub fn create_mood_icon(level_percent: i64) -> Artwork {
    match level_percent {
        ..NEUTRAL_MOOD_PERCENT => create_icon("sad"),
        NEUTRAL_MOOD_PERCENT..HAPPY_MOOD_PERCENT => create_icon("neutral"),
        _ => create_icon("happy"),
    }
}

/// Returns an avatar composed of `part_ids`, from back to front.
pub fn create_avatar_artwork<'a>(part_ids: impl IntoIterator<Item = &'a str>) -> Artwork {
    let sprite_names = part_ids.into_iter().map(|part_id| format!("avatar/{part_id}"));
    create_layered_artwork(sprite_names.filter(|name| has_sprite(name)))
}

/// Returns the gate with the decoration of `theme_id`.
pub fn create_theme_artwork(theme_id: &str) -> Artwork {
    let sprite_names = ["gate/arch".to_owned(), format!("theme/{theme_id}/gate")];
    create_layered_artwork(sprite_names.into_iter().filter(|name| has_sprite(name)))
}
