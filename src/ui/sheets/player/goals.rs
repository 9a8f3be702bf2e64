//! The goals sheet.

use crate::account::GoalKind;
use crate::localization::format_message;
use crate::model::{Command, Stat};
use crate::query::{GoalFigures, ProgressFigures};
use crate::ui::artwork::create_icon;
use crate::ui::block::{Control, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{add_paged_rows, build_claim_button, format_level};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::{BuildTab, SheetId};
use crate::ui::sheets::player::profiles::{compute_level_permille, format_remaining_xp};
use crate::ui::units::compute_permille;
use crate::zoo::Zoo;

pub fn build_goals_sheet(context: &SheetContext, kind: GoalKind) -> SheetBuilder {
    let progress = ProgressFigures::from_world(context.world);
    let mut sheet = context.create_sheet("quest", "goals");
    let level_figure =
        Figure::new(create_icon("xp"), format_level(context, progress.level), format_remaining_xp(context, &progress));
    sheet.add_meter(level_figure, compute_level_permille(&progress));

    let iter_goals = |kind: GoalKind| progress.goals.iter().filter(move |goal| goal.kind == kind);
    let visible_tabs = GoalKind::ALL.iter().copied().filter(|&tab| tab == kind || iter_goals(tab).next().is_some());
    sheet.add_tabs(visible_tabs.map(|tab| {
        let claimable_count = iter_goals(tab).filter(|goal| goal.claimable).count();
        Control::new_tab(context.localizer.format_term("goals", tab), SheetId::Goals { kind: tab })
            .with_selected(tab == kind)
            .with_badge(claimable_count as i32)
    }));

    let mut goals: Vec<&GoalFigures> = iter_goals(kind).collect();
    // Claimable goals come first and claimed goals last.
    goals.sort_by_key(|goal| (!goal.claimable, goal.claimed));
    if kind == GoalKind::Quest && !goals.is_empty() {
        sheet.add_paragraph(context.get_text("goals-daily"));
    }
    add_paged_rows(context, &mut sheet, &goals, &format!("none-{kind}"), |goal| build_goal_row(context, goal));
    sheet
}

/// Returns the goals sheet on the tab of the first claimable goal, or else of the first goal.
pub fn select_goals_tab(progress: &ProgressFigures) -> SheetId {
    let claimable_goal = progress.goals.iter().find(|goal| goal.claimable);
    let goal = claimable_goal.or(progress.goals.first());
    SheetId::Goals { kind: goal.map_or(GoalKind::Quest, |goal| goal.kind) }
}

/// Builds the row of `goal`. An unfinished guide step has a button that opens the sheet where it is done.
pub fn build_goal_row(context: &SheetContext, goal: &GoalFigures) -> SheetItem {
    let localizer = context.localizer;
    // A custom rules file may define goals that have no messages, so the generic task text is the fallback.
    let task = format_message!(localizer, &format!("task-{}", goal.stat), count = goal.target);
    let title = localizer.find_message(&format!("name-{}", goal.id), None).unwrap_or_else(|| task.clone());
    let hint = localizer.find_message(&format!("hint-{}", goal.id), None).unwrap_or(task);
    let icon_name = if goal.kind == GoalKind::Achievement { "achievement" } else { get_stat_icon_name(goal.stat) };
    let row = SheetItem::new(create_icon(icon_name), title);
    if goal.claimed {
        return row.with_detail(hint).with_value(context.get_text("collected")).with_status_icon("check");
    }

    let reward = format_message!(localizer, "goal-reward", coins = goal.coins, xp = goal.xp);
    let row = row.with_progress(compute_permille(goal.progress, goal.target));
    if goal.claimable {
        let claim_button = build_claim_button(context, Command::ClaimGoal { goal: goal.id.clone() });
        return row
            .with_detail(reward)
            .with_value(context.get_text("done"))
            .with_tone(Tone::Good)
            .with_buttons([claim_button]);
    }

    let row = row.with_value(localizer.format_fraction(goal.progress, goal.target));
    if goal.kind == GoalKind::Guide {
        let shortcut_button =
            find_stat_sheet(context.zoo, goal.stat).map(|sheet_id| context.create_button("goal-go", sheet_id));
        return row.with_detail(hint).with_buttons(shortcut_button);
    }
    row.with_detail(join_details([hint, reward]))
}

/// Returns the sheet on which the player can increase `stat`, or `None` if there is no single such sheet.
fn find_stat_sheet(zoo: &Zoo, stat: Stat) -> Option<SheetId> {
    let sheet_id = match stat {
        Stat::ShopsOpened | Stat::BestShopLevel | Stat::Promotions => match zoo.shops().values().next() {
            Some(shop) => SheetId::Shop { id: shop.id.to_string() },
            None => SheetId::Build { tab: BuildTab::Shops },
        },
        Stat::Animals | Stat::SpeciesKept => {
            match zoo.enclosures().values().min_by_key(|enclosure| enclosure.animals.len()) {
                Some(enclosure) => SheetId::Market { enclosure: enclosure.id.get() },
                None => SheetId::Build { tab: BuildTab::Enclosures },
            }
        }
        Stat::Shops => SheetId::Build { tab: BuildTab::Shops },
        Stat::Fixtures => SheetId::Build { tab: BuildTab::Fixtures },
        Stat::Enclosures => SheetId::Build { tab: BuildTab::Enclosures },
        Stat::Investments => SheetId::Invest,
        Stat::Staff => SheetId::Staff,
        Stat::Researched => SheetId::Research,
        Stat::Plots => SheetId::Land,
        _ => return None,
    };
    Some(sheet_id)
}

const fn get_stat_icon_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Visitors | Stat::TurnedAway => "visitors",
        Stat::HappyVisitors => "happy",
        Stat::FoodSales => "burger",
        Stat::DrinkSales => "water",
        Stat::GiftSales => "plush",
        Stat::Sales | Stat::SalesCoins => "coin",
        Stat::Feedings => "food",
        Stat::Cleanings | Stat::LitterSwept => "clean",
        Stat::Promotions => "promotion",
        Stat::Shops | Stat::ShopsOpened => "shop",
        Stat::BestShopLevel => "upgrade",
        Stat::Investments => "wallet",
        Stat::Researched => "research",
        Stat::Enclosures => "fence",
        Stat::Staff => "staff",
        Stat::Fixtures => "build",
        Stat::Plots => "land",
        Stat::Rating => "star",
        _ => "paw",
    }
}
