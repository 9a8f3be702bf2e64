//! The badge counts of the HUD and the menu. Unlike the advice, they are cheap enough to compute at every refresh.

use crate::model::Command;
use crate::query::{ProgressFigures, ShopState};
use crate::ui::context::SheetContext;
use crate::zoo::animals::Animal;

/// The number of rewards to claim and problems to fix, by menu entry.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct Badges {
    /// The number of claimable goals.
    pub goals: i32,
    /// The number of claimable pass tiers.
    pub pass: i32,
    /// 1 if the daily bonus is claimable, and 0 otherwise.
    pub vip: i32,
    /// How many of the dividend and the grant are claimable, from 0 to 2.
    pub finances: i32,
    /// 1 if a research topic can be started, and 0 otherwise.
    pub research: i32,
    /// The number of unpaid employees.
    pub staff: i32,
    /// The number of shops and enclosures that are unreachable, or house an animal that is ill or has poor welfare.
    pub care: i32,
}

impl Badges {
    pub(super) fn new(context: &SheetContext, progress: &ProgressFigures) -> Self {
        let claimable_goal_count = progress.goals.iter().filter(|goal| goal.claimable).count();
        let account = &context.profile.account;
        let claimable_tier_count =
            account.list_claimable_tiers(account.membership_status.season, &context.world.rules).len();
        let unpaid_count = context.zoo.roster().employees.iter().filter(|employee| employee.is_unpaid).count();
        Self {
            goals: claimable_goal_count as i32,
            pass: claimable_tier_count as i32,
            vip: count_allowed_commands(context, &[Command::ClaimDailyBonus]),
            finances: count_allowed_commands(context, &[Command::DrawDividend, Command::ClaimGrant]),
            research: can_start_research(context, progress.level).into(),
            staff: unpaid_count as i32,
            care: count_buildings_with_problems(context) as i32,
        }
    }

    /// Returns the total of the badges that have no button of their own on the HUD.
    pub(super) const fn sum_menu_badges(self) -> i32 {
        self.pass + self.vip + self.finances + self.research + self.staff
    }
}

fn count_allowed_commands(context: &SheetContext, commands: &[Command]) -> i32 {
    commands.iter().filter(|command| context.check_command(command).is_ok()).count() as i32
}

fn can_start_research(context: &SheetContext, player_level: i32) -> bool {
    let topics = &context.world.rules.research;
    let mut candidates =
        topics.iter().filter(|topic| topic.level <= player_level && !context.zoo.has_researched(topic));
    candidates.any(|topic| context.check_command(&Command::StartResearch { topic: topic.id.clone() }).is_ok())
}

fn count_buildings_with_problems(context: &SheetContext) -> usize {
    let zoo = context.zoo;
    let poor_welfare_threshold = context.world.rules.welfare.poor_below;
    let needs_care = |animal: &Animal| animal.is_ill || animal.welfare < poor_welfare_threshold;
    let enclosures = zoo.enclosures().iter().filter(|&(slot, enclosure)| {
        let is_unreachable = zoo.layout_index().get_viewpoints(slot).is_empty();
        is_unreachable || enclosure.animals.iter().any(needs_care)
    });
    let shops = zoo.shops().iter().filter(|&(slot, _)| ShopState::from_slot(zoo, slot) == ShopState::Unreachable);
    enclosures.count() + shops.count()
}
