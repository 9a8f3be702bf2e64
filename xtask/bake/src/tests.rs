use std::sync::LazyLock;

use serde_json::Value;

use crate::comparison::is_equivalent;
use crate::contact_sheets::{build_silhouette, filter_species_portraits};
use crate::drawing::Drawing;
use crate::image::{ALPHA, BLUE, Bounds, GREEN, Image, Position, RED, TRANSPARENT, WHITE};
use crate::shading::Shading;
use crate::sprite::{SPRITE_DENSITY, Sprite};
use crate::svg_library::SvgLibrary;
use crate::{art, atlas, resolve_project_path, sound};

const OPAQUE_ALPHA: f32 = 0.99;

static SPRITES: LazyLock<Vec<Sprite>> =
    LazyLock::new(|| art::render_sprites(&resolve_project_path("assets/art")).unwrap());

fn find_sprite(name: &str) -> &'static Sprite {
    SPRITES.iter().find(|sprite| sprite.name == name).unwrap_or_else(|| panic!("no sprite is named {name}"))
}

/// Samples the silhouette on a square grid, centered and bottom-aligned, so that the result is independent of scale.
fn sample_silhouette(sprite: &Sprite) -> Vec<bool> {
    const GRID_SIZE: usize = 64;
    let image = build_silhouette(sprite);
    let Bounds { left, top, right, bottom } = image.find_visible_bounds().unwrap();
    let side = (right - left).max(bottom - top);
    let center_x = (left + right) / 2;
    let mut cells = Vec::new();
    for row in 0..GRID_SIZE {
        for column in 0..GRID_SIZE {
            let x = (center_x + column * side / GRID_SIZE).checked_sub(side / 2);
            let y = (bottom - 1).checked_sub(row * side / GRID_SIZE);
            cells.push(x.zip(y).is_some_and(|(x, y)| x < right && image.get_pixel(x, y)[ALPHA] > 0.5));
        }
    }
    cells
}

fn compute_intersection_over_union(first: &[bool], second: &[bool]) -> f32 {
    let intersection = first.iter().zip(second).filter(|&(&left, &right)| left && right).count();
    let union = first.iter().zip(second).filter(|&(&left, &right)| left || right).count();
    intersection as f32 / union as f32
}

fn find_frame_image(portrait: &Sprite, frame_name: &str) -> &'static Image {
    &find_sprite(&portrait.name.replace("idle_0", frame_name)).image
}

fn create_gray_png(level: f32) -> Vec<u8> {
    Image::new(4, 4, [level, level, level, 1.0]).to_png().unwrap()
}

fn flip_lowest_bit(bytes: &[u8], index: usize) -> Vec<u8> {
    let mut modified = bytes.to_vec();
    modified[index] ^= 1;
    modified
}

#[test]
fn species_silhouettes_overlap_by_less_than_80_percent() {
    let silhouettes: Vec<_> =
        filter_species_portraits(&SPRITES).map(|sprite| (&sprite.name, sample_silhouette(sprite))).collect();
    assert_eq!(silhouettes.len(), 36);
    for (index, (name, cells)) in silhouettes.iter().enumerate() {
        for (other_name, other_cells) in &silhouettes[..index] {
            let overlap = compute_intersection_over_union(cells, other_cells);
            assert!(overlap < 0.8, "{name} and {other_name} overlap by {overlap}");
        }
    }
}

#[test]
fn species_animations_have_distinct_frames() {
    for portrait in filter_species_portraits(&SPRITES) {
        for (first, second) in [("idle_0", "idle_1"), ("walk_0", "walk_2")] {
            let is_distinct = find_frame_image(portrait, first) != find_frame_image(portrait, second);
            assert!(is_distinct, "{}: {first} equals {second}", portrait.name);
        }
    }
}

#[test]
fn pale_coats_are_light_and_neutral() {
    for portrait in filter_species_portraits(&SPRITES) {
        let image = find_frame_image(portrait, "idle_0/pale");
        let opaque_pixels: Vec<_> = image.pixels.iter().filter(|pixel| pixel[ALPHA] > OPAQUE_ALPHA).collect();
        let [red, green, blue] = [RED, GREEN, BLUE].map(|channel| {
            let sum: f32 = opaque_pixels.iter().map(|pixel| pixel[channel]).sum();
            sum / opaque_pixels.len() as f32
        });
        assert!(green > 0.7, "{}: mean green is {green}", portrait.name);
        assert!((red - blue).abs() < 0.05, "{}: mean red is {red} and mean blue is {blue}", portrait.name);
    }
}

#[test]
fn sprites_are_visible_and_have_a_transparent_border() {
    for Sprite { name, image, .. } in SPRITES.iter() {
        assert!(image.pixels.iter().any(|pixel| pixel[ALPHA] > 0.3), "{name} has no pixel with alpha above 0.3");
        let interior = Bounds { left: 1, top: 1, right: image.width - 1, bottom: image.height - 1 };
        assert!(interior.contains(image.find_visible_bounds().unwrap()), "{name} touches its frame");
    }
}

#[test]
fn invalid_drawing_fails_with_its_name_and_the_cause() {
    let library = SvgLibrary::load_directory(&resolve_project_path("assets/art")).unwrap();
    for (svg, expected_message) in [
        ("", "invalid: the drawing has no visible pixels"),
        (r#"<circle r="17" fill="red"/>"#, "invalid: the drawing exceeds its frame"),
        (r##"<use href="#unicorn"/>"##, "invalid: undefined id unicorn"),
    ] {
        let drawing = Drawing { frame_size: Some(32), ..Drawing::new("invalid", Shading::Flat, svg) };
        let error = drawing.render_sprite(&library).err().unwrap();
        assert_eq!(error.to_string(), expected_message);
    }
}

#[test]
fn ground_and_water_are_opaque_past_the_tile_edge() {
    const HALF_WIDTH_WITH_OVERLAP: f32 = 32.8;
    for tile in SPRITES.iter().filter(|sprite| sprite.name.starts_with("ground/") || sprite.name.starts_with("water/"))
    {
        let [anchor_x, anchor_y] = tile.anchor;
        for (position, pixel) in tile.image.enumerate_pixels() {
            let center_x = (position.x as f32 + 0.5) / SPRITE_DENSITY as f32 - anchor_x as f32;
            let center_y = (position.y as f32 + 0.5) / SPRITE_DENSITY as f32 - anchor_y as f32;
            if center_x.abs() + 2.0 * center_y.abs() <= HALF_WIDTH_WITH_OVERLAP {
                assert!(pixel[ALPHA] > OPAQUE_ALPHA, "{} is translucent at ({center_x}, {center_y})", tile.name);
            }
        }
    }
}

#[test]
fn manifest_rectangles_locate_each_sprite_in_the_page() {
    let atlas = atlas::pack_sprites(&SPRITES).unwrap();
    let manifest: Value = serde_json::from_str(&atlas.manifest).unwrap();
    let entries = manifest["sprites"].as_array().unwrap();
    assert_eq!(entries.len(), SPRITES.len());
    for entry in entries {
        let sprite = find_sprite(entry["name"].as_str().unwrap());
        let [left, top, width, height]: [usize; 4] = serde_json::from_value(entry["rect"].clone()).unwrap();
        let bounds = Bounds { left, top, right: left + width, bottom: top + height };
        let packed_image = atlas.page.crop(bounds.scale(SPRITE_DENSITY));
        if sprite.window.is_none() {
            assert!(packed_image == sprite.image, "{} differs from its rectangle in the page", sprite.name);
        } else if sprite.name == "ui/pixel" {
            let padded = Bounds { left: left - 1, top: top - 1, right: bounds.right + 1, bottom: bounds.bottom + 1 };
            let padded_image = atlas.page.crop(padded.scale(SPRITE_DENSITY));
            assert!(padded_image.pixels.iter().all(|&pixel| pixel == WHITE));
        }
    }
}

#[test]
fn hit_mask_starts_at_the_top_left_and_ignores_shadows() {
    let mut image = Image::new(16, 16, TRANSPARENT);
    image.draw_image(&Image::new(4, 2, WHITE), Position { x: 0, y: 0 });
    image.draw_image(&Image::new(2, 2, [0.0, 0.0, 0.0, 0.3]), Position { x: 14, y: 14 });
    let sprite = Sprite { name: String::new(), image, anchor: [0; 2], window: None, attachment_points: Vec::new() };
    assert_eq!(sprite.compute_hit_mask(), 0xc000_0000_0000_0000);
}

#[test]
fn png_is_equivalent_only_within_tolerance() {
    assert!(is_equivalent("a.png", &create_gray_png(0.5), &create_gray_png(0.51)));
    assert!(!is_equivalent("a.png", &create_gray_png(0.5), &create_gray_png(0.6)));
    assert!(!is_equivalent("a.png", b"not a PNG", &create_gray_png(0.5)));
}

#[test]
fn wav_is_equivalent_only_within_tolerance() {
    let wav = sound::synthesize_sounds()[0].to_wav().unwrap();
    let last_sample_low_byte = wav.len() - 2;
    let last_sample_high_byte = wav.len() - 1;
    assert!(is_equivalent("a.wav", &wav, &flip_lowest_bit(&wav, last_sample_low_byte)));
    assert!(!is_equivalent("a.wav", &wav, &flip_lowest_bit(&wav, last_sample_high_byte)));
}

#[test]
fn json_with_different_bytes_is_not_equivalent() {
    assert!(!is_equivalent("a.json", b"{}", b"[]"));
}
