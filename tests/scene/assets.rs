//! Checks that the sound files and the atlas contain what the scene uses, and tests `isozoo render`.

use std::path::Path;
use std::{fs, process};

use isozoo::*;

use crate::support::*;

#[test]
fn sound_files_match_cues_and_loops_exactly() {
    let mut sound_names: Vec<String> = Cue::ALL.iter().map(Cue::sound).collect();
    sound_names.extend(Music::ALL.iter().map(Music::sound));
    sound_names.push("ambience_rain".to_owned());
    let mut expected_files: Vec<String> = sound_names.iter().map(|name| format!("{name}.wav")).collect();
    expected_files.sort();

    let sound_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds");
    let entries = fs::read_dir(sound_directory).unwrap();
    let mut actual_files: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    actual_files.sort();
    assert_eq!(actual_files, expected_files);
}

#[test]
fn first_frame_resolves_every_sprite_within_atlas_bounds() {
    // The first frame resolves every sprite name that the scene can use, and fails if one is missing.
    let frame = StageDriver::create_starter().run_frame(0);
    let atlas_bounds = atlas_size().unwrap();
    for sprite in &frame.sprites {
        let atlas_entry = atlas_sprite(sprite.name().into()).unwrap().unwrap();
        let column_range = atlas_entry.x..=atlas_entry.x + atlas_entry.width;
        let [source_left, _, source_right, _] = sprite.source;
        assert!(column_range.contains(&source_left.into()));
        assert!(column_range.contains(&source_right.into()));
        assert!(atlas_entry.x + atlas_entry.width <= atlas_bounds.width);
        assert!(atlas_entry.y + atlas_entry.height <= atlas_bounds.height);
    }
    assert_eq!(atlas_sprite("icon/nothing".into()).unwrap(), None);
}

#[test]
fn every_purchasable_theme_and_skin_is_drawn_when_equipped() {
    let setup = NewGame { wallet: Some(1_000_000), ..NewGame::new(7, "Ada") };
    let mut driver = StageDriver::new(TestGame::create_in_memory(setup, None));
    let shop_id = driver.game.shops().unwrap().remove(0).id;
    let mut drawn_count = 0;
    for CosmeticFigures { id: item_id, slot, .. } in driver.game.cosmetics().unwrap() {
        let equip_command = match slot {
            CosmeticSlot::Theme => Command::Wear { item: item_id.clone() },
            CosmeticSlot::ShopSkin => Command::SetShopSkin { id: shop_id.clone(), skin: Some(item_id.clone()) },
            _ => continue,
        };
        let is_theme = slot == CosmeticSlot::Theme;
        let sprite_name = if is_theme { format!("theme/{item_id}/gate") } else { format!("skin/{item_id}/1") };
        assert!(atlas_sprite(sprite_name.clone()).unwrap().is_some(), "the atlas has no sprite `{sprite_name}`");
        if driver.game.perform(Command::BuyCosmetic { item: item_id }).is_ok() {
            driver.game.expect_success(equip_command);
            assert!(has_sprite(&driver.run_frame(0), &sprite_name), "the frame has no sprite `{sprite_name}`");
            drawn_count += 1;
        }
    }
    assert!(drawn_count >= 12);
}

#[test]
fn render_subcommand_writes_png_and_never_modifies_save() {
    let game = TestGame::create_on_disk(NewGame::new(7, "Ada"), None);
    game.shut_down().unwrap();
    let save_path = game.get_save_path();
    let image_path = format!("{save_path}.png");
    let original_save_bytes = fs::read(&save_path).unwrap();
    let run_render = |output_path: &str, image_size: &str| {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_isozoo"));
        command.args(["render", &save_path, "--out", output_path, "--size", image_size]);
        command.args(["--zoom", "0.5", "--centre", "64,120"]);
        command.output().unwrap().status
    };
    assert!(run_render(&image_path, "300x200").success());
    assert!(!run_render(&image_path, "0x9").success());
    assert!(!run_render(&save_path, "300x200").success());
    assert_eq!(fs::read(&save_path).unwrap(), original_save_bytes);

    let image = tiny_skia::Pixmap::load_png(image_path).unwrap();
    let green_pixel_count = image.pixels().iter().filter(|pixel| pixel.green() > pixel.red().max(pixel.blue())).count();
    assert_eq!(image.width(), 300);
    assert!((30_000..58_000).contains(&green_pixel_count), "green_pixel_count is {green_pixel_count}");
}
