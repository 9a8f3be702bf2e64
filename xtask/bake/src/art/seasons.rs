//! The seasonal variants of props and trees.

use super::svg::Svg;
use crate::drawing::Drawing;
use crate::shading::Shading;

const SNOWLESS_BIOMES: [&str; 4] = ["savanna", "jungle", "desert", "ocean"];
const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
/// Foliage colors, in the order of [`SEASONS`].
const BLOSSOMING_FOLIAGE: [&str; 4] = ["#f9b4cf", "#55ad4b", "#e8772f", "#b5cbd0"];
const PLAIN_FOLIAGE: [&str; 4] = ["#a2d85e", "#7cc24c", "#f2bb3a", "#b5cbd0"];

/// Builds the `/winter` variant of `prop`.
pub fn build_winter_prop(prop: &Drawing) -> Drawing {
    Drawing { name: format!("{}/winter", prop.name), shading: select_winter_shading(prop), ..prop.clone() }
}

/// Builds one variant of `tree` for each season. Only foliage that is painted with `currentColor` changes color.
pub fn build_seasonal_trees(tree: &Drawing) -> Vec<Drawing> {
    let is_second_variant = tree.name.ends_with('1');
    let foliage_colors = if is_second_variant { PLAIN_FOLIAGE } else { BLOSSOMING_FOLIAGE };
    let mut variants = Vec::new();
    for (season, foliage_color) in SEASONS.into_iter().zip(foliage_colors) {
        let mut svg = Svg::new();
        svg.add_markup(&tree.body_svg);
        svg.set_current_color(foliage_color);
        let shading = if season == "winter" { select_winter_shading(tree) } else { tree.shading };
        variants.push(Drawing {
            name: format!("{}/{season}", tree.name),
            body_svg: svg.into(),
            shading,
            ..tree.clone()
        });
    }
    variants
}

fn select_winter_shading(drawing: &Drawing) -> Shading {
    let is_snowless = SNOWLESS_BIOMES.iter().any(|biome| drawing.name.contains(biome));
    if is_snowless { drawing.shading } else { Shading::Snowy }
}
