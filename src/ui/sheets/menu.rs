//! The main menu.

use crate::query::{Book, ProgressFigures};
use crate::ui::badges::Badges;
use crate::ui::block::Tone;
use crate::ui::builders::SheetBuilder;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::{ObjectTab, SheetId, Shelf};
use crate::ui::sheets::player::goals::select_goals_tab;
use crate::ui::sheets::player::profiles::build_player_card;

pub fn build_menu_sheet(context: &SheetContext) -> SheetBuilder {
    let progress = ProgressFigures::from_world(context.world);
    let badges = Badges::new(context, &progress);
    let build_card = |icon_name: &str, title_key: &str, sheet_id: SheetId| {
        context.create_item(icon_name, title_key).with_action(sheet_id)
    };

    let mut sheet = context.create_sheet("list", "menu");
    sheet.add_row(build_player_card(context, &progress).with_action(SheetId::Profile));
    sheet.add_heading(context.get_text("menu-zoo"));
    sheet.add_cards([
        build_card("adviser", "adviser", SheetId::Adviser).with_badge(badges.care),
        build_card("staff", "name-staff", SheetId::Staff).with_badge(badges.staff),
        build_card("research", "research", SheetId::Research).with_badge(badges.research),
        build_card("finances", "finances", SheetId::Finances { book: Book::Zoo }).with_badge(badges.finances),
        build_card("ticket", "gate", SheetId::Gate),
        build_card("land", "land", SheetId::Land),
        build_card("list", "objects", SheetId::Objects { tab: ObjectTab::Shops }),
        build_card("heat_map", "heat-maps", SheetId::HeatMaps),
    ]);
    sheet.add_heading(context.get_text("menu-you"));
    sheet.add_cards([
        build_card("quest", "goals", select_goals_tab(&progress)).with_badge(badges.goals),
        build_card("pass", "pass", SheetId::Pass).with_badge(badges.pass),
        build_card("trophy", "tournaments", SheetId::Tournaments),
        build_card("album", "album", SheetId::Album),
        build_card("boutique", "boutique", SheetId::Boutique { shelf: Shelf::Themes }),
        build_card("crown", "vip", SheetId::Vip).with_badge(badges.vip).with_tone(Tone::Royal),
        build_card("profiles", "profiles", SheetId::Profiles),
        build_card("settings", "settings", SheetId::Settings),
    ]);
    sheet
}
