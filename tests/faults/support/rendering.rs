//! Exercises the scene and the sheets of a game, to detect panics in them.

use std::mem::discriminant;
use std::sync::Arc;

use isozoo::*;

use super::MIB;

const VIEWPORT_SIDE_PX: f32 = 2000.0;
const MAX_SHEETS_PER_KIND: usize = 8;

pub fn create_french_screen(game: &Arc<Game>) -> Arc<Screen> {
    let stage = Stage::new(game.clone()).unwrap();
    Screen::new(stage, PlayerSettings::new(Language::French)).unwrap()
}

/// Draws the map and the HUD, and opens the sheets up to `max_depth` links from the menus, breadth first.
/// Returns the first error, which is `Internal` for a panic.
pub fn render_map_and_sheets(game: &Arc<Game>, max_depth: usize) -> Result<()> {
    let stage = Stage::new(game.clone())?;
    stage.resize(VIEWPORT_SIDE_PX, VIEWPORT_SIDE_PX, 1.0)?;
    draw_still(&stage, &mut vec![0; MIB])?;
    let screen = Screen::new(stage, PlayerSettings::new(Language::French))?;
    screen.hud()?;
    screen.reminders()?;
    let mut visited_ids = Vec::new();
    let mut pending_ids = vec![SheetId::Menu, SheetId::Build { tab: BuildTab::Shops }];
    pending_ids.extend(ObjectTab::ALL.iter().map(|&tab| SheetId::Objects { tab }));
    for _ in 0..=max_depth {
        for sheet_id in std::mem::take(&mut pending_ids) {
            let same_kind_count = visited_ids.iter().filter(|&id| discriminant(id) == discriminant(&sheet_id)).count();
            let is_forecast = matches!(sheet_id, SheetId::Forecast { .. });
            if visited_ids.contains(&sheet_id) || same_kind_count >= MAX_SHEETS_PER_KIND || is_forecast {
                continue;
            }
            screen.press(Action::Swap { sheet: sheet_id.clone() }, None)?;
            if let Some(sheet) = screen.sheet()? {
                pending_ids.extend(sheet.blocks.into_iter().flat_map(find_linked_sheets));
            }
            visited_ids.push(sheet_id);
        }
    }
    Ok(())
}

fn find_linked_sheets(block: Block) -> impl Iterator<Item = SheetId> {
    let actions: Vec<Action> = match block {
        Block::Banner { item } | Block::Line { item } => item.action.into_iter().collect(),
        Block::Cards { items } => items.into_iter().filter_map(|item| item.action).collect(),
        Block::Buttons { controls } | Block::Tabs { controls } => {
            controls.into_iter().map(|control| control.action).collect()
        }
        _ => Vec::new(),
    };
    actions.into_iter().filter_map(|action| match action {
        Action::Open { sheet } | Action::Swap { sheet } => Some(sheet),
        _ => None,
    })
}
