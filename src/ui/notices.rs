//! Notices (toasts): their scheduling, expiry and content.

use std::mem::discriminant;

use crate::account::GoalKind;
use crate::localization::{format_description, format_message};
use crate::model::{ElapsedTime, Event, Severity};
use crate::ui::artwork::{create_animal_artwork, create_icon, create_species_artwork};
use crate::ui::block::{SheetItem, Tone};
use crate::ui::context::SheetContext;
use crate::ui::host::{AppText, format_app_text};
use crate::ui::sheet_id::SheetId;

const NOTICE_DURATION_MS: i64 = 5000;
const MAX_VISIBLE_NOTICES: usize = 3;
/// How long the notice that VIP ended is delayed, so that the store can report a renewal first.
const STORE_RESPONSE_TIMEOUT_MS: i64 = 15_000;

/// A toast.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Notice {
    /// Unique within a `Screen`. The app announces the notice to the screen reader when it first sees this id.
    pub id: i64,
    /// The content.
    pub item: SheetItem,
}

/// What a notice reports.
pub enum NoticeContent {
    Alert(Event),
    /// The localized reason that an action was refused.
    Refusal(String),
    /// A message from the app.
    Message(AppText),
}

impl NoticeContent {
    /// Returns whether both are refusals, both are messages, or both are alerts of the same kind.
    fn has_same_kind(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Alert(event), Self::Alert(other_event)) => event.has_same_kind(other_event),
            _ => discriminant(self) == discriminant(other),
        }
    }
}

struct ScheduledNotice {
    id: i64,
    content: NoticeContent,
    visible_from: ElapsedTime,
    /// The number of earlier cumulative events of the same kind that this notice also reports.
    merged_count: usize,
}

/// The visible and delayed notices, in insertion order.
#[derive(Default)]
pub struct NoticeQueue {
    notices: Vec<ScheduledNotice>,
    last_id: i64,
}

impl NoticeQueue {
    /// Schedules `content`. It replaces any notice of the same kind, so that a burst of one alert hides no other.
    pub fn push_notice(&mut self, content: NoticeContent, visible_from: ElapsedTime) {
        let is_cumulative = matches!(&content, NoticeContent::Alert(event) if event.is_cumulative());
        let replaced_notice = self.notices.iter().find(|notice| notice.content.has_same_kind(&content));
        let merged_count = replaced_notice.filter(|_| is_cumulative).map_or(0, |notice| notice.merged_count + 1);
        self.notices.retain(|notice| !notice.content.has_same_kind(&content));
        self.last_id += 1;
        self.notices.push(ScheduledNotice { id: self.last_id, content, visible_from, merged_count });
    }

    /// Schedules a notice for `event`.
    ///
    /// The end of VIP and the suspension of its cosmetics are delayed while the store may still report a renewal. If it
    /// does, neither the end nor the renewal is shown.
    pub fn push_alert(&mut self, event: Event, now: ElapsedTime) {
        let has_canceled_alert = match event {
            Event::VipStarted => self.cancel_delayed_alert(now, |delayed| matches!(delayed, Event::VipEnded { .. })),
            Event::CosmeticsRestored { .. } => {
                self.cancel_delayed_alert(now, |delayed| matches!(delayed, Event::CosmeticsSuspended { .. }))
            }
            _ => false,
        };
        if has_canceled_alert {
            return;
        }
        let visible_from = match event {
            Event::VipEnded { may_have_renewed: true } => now + STORE_RESPONSE_TIMEOUT_MS,
            // Appears together with a delayed `VipEnded`, if there is one.
            Event::CosmeticsSuspended { .. } => {
                self.notices.iter().map(|notice| notice.visible_from).fold(now, Ord::max)
            }
            _ => now,
        };
        self.push_notice(NoticeContent::Alert(event), visible_from);
    }

    /// Removes the notices that start after `now`. An import needs this, since it can move elapsed time backward.
    pub fn remove_future_notices(&mut self, now: ElapsedTime) {
        self.notices.retain(|notice| notice.visible_from <= now);
    }

    /// Removes the notices that have expired at `now`. That of a persistent event does not age while newer ones hide it.
    pub fn remove_expired_notices(&mut self, now: ElapsedTime) {
        let due_notices = self.notices.iter_mut().filter(|notice| notice.visible_from <= now);
        for hidden_notice in due_notices.rev().skip(MAX_VISIBLE_NOTICES) {
            if matches!(&hidden_notice.content, NoticeContent::Alert(event) if event.is_persistent()) {
                hidden_notice.visible_from = now;
            }
        }
        self.notices.retain(|notice| now < notice.visible_from + NOTICE_DURATION_MS);
    }

    /// Removes the alerts that match `predicate` and are not yet visible at `now`. Returns whether there were any.
    fn cancel_delayed_alert(&mut self, now: ElapsedTime, predicate: fn(&Event) -> bool) -> bool {
        let previous_count = self.notices.len();
        self.notices.retain(|notice| match &notice.content {
            NoticeContent::Alert(event) if notice.visible_from > now => !predicate(event),
            _ => true,
        });
        self.notices.len() < previous_count
    }
}

/// Builds the newest `MAX_VISIBLE_NOTICES` notices that are due, oldest first.
pub fn build_visible_notices(context: &SheetContext) -> Vec<Notice> {
    let now = context.world.clock.now;
    let due_notices = context.state.notice_queue.notices.iter().filter(|notice| notice.visible_from <= now);
    let newest_notices = due_notices.rev().take(MAX_VISIBLE_NOTICES);
    let mut notices: Vec<Notice> = newest_notices.map(|notice| build_notice(context, notice)).collect();
    notices.reverse();
    notices
}

fn build_notice(context: &SheetContext, notice: &ScheduledNotice) -> Notice {
    let item = match &notice.content {
        NoticeContent::Alert(event) => build_merged_alert_item(context, event, notice.merged_count),
        NoticeContent::Refusal(reason) => SheetItem::new(create_icon("cross"), reason.clone()).with_tone(Tone::Bad),
        NoticeContent::Message(message) => build_message_item(context, *message),
    };
    Notice { id: notice.id, item: item.with_accessibility_label(context.localizer) }
}

fn build_message_item(context: &SheetContext, message: AppText) -> SheetItem {
    let text = format_app_text(message, context.localizer.0);
    if message == AppText::PurchasesRestored {
        SheetItem::new(create_icon("check"), text).with_tone(Tone::Good)
    } else {
        SheetItem::new(create_icon("warning"), text).with_tone(Tone::Caution)
    }
}

/// Builds the item that describes `event`, and counts `merged_count` more events of its kind.
pub fn build_merged_alert_item(context: &SheetContext, event: &Event, merged_count: usize) -> SheetItem {
    let item = build_alert_item(context, event);
    if merged_count == 0 {
        return item;
    }
    item.with_detail(format_message!(context.localizer, "alert-more", count = merged_count as i64))
}

/// Builds the item that describes `event` and opens the sheet of its subject.
fn build_alert_item(context: &SheetContext, event: &Event) -> SheetItem {
    let is_warning = event.severity() == Some(Severity::Warning);
    let description = format_description(event, context.localizer.0);
    let item = SheetItem::new(None, description).with_tone(if is_warning { Tone::Caution } else { Tone::Good });
    match *event {
        Event::ShopFull { ref shop } | Event::OutOfStock { ref shop } => {
            item.with_artwork(create_icon("shop")).with_action(SheetId::Shop { id: shop.to_string() })
        }
        Event::ShopPromo { ref shop, .. } => {
            item.with_artwork(create_icon("promotion")).with_action(SheetId::Shop { id: shop.to_string() })
        }
        Event::AnimalBorn { animal, species, coat, .. } => {
            item.with_artwork(create_animal_artwork(species, coat)).with_action(SheetId::Animal { id: animal })
        }
        Event::AnimalIll { animal, species } | Event::AnimalElderly { animal, species } => {
            item.with_artwork(create_species_artwork(species)).with_action(SheetId::Animal { id: animal })
        }
        Event::AnimalDied { species, .. } => item.with_artwork(create_species_artwork(species)),
        Event::StaffUnpaid { staff } => {
            item.with_artwork(create_icon("staff")).with_action(SheetId::Employee { id: staff })
        }
        Event::ResearchDone { .. } => item.with_artwork(create_icon("research")).with_action(SheetId::Research),
        Event::LevelUp { .. } => {
            item.with_artwork(create_icon("xp")).with_action(SheetId::Goals { kind: GoalKind::Quest })
        }
        Event::BackupRestored => item.with_artwork(create_icon("clock")).with_action(SheetId::Backups),
        Event::PassStarted { .. } => item.with_artwork(create_icon("pass")).with_action(SheetId::Pass),
        Event::VipStarted | Event::CosmeticsRestored { .. } => {
            item.with_artwork(create_icon("crown")).with_action(SheetId::Vip).with_tone(Tone::Royal)
        }
        Event::VipEnded { .. } | Event::CosmeticsSuspended { .. } => {
            item.with_artwork(create_icon("lock")).with_action(SheetId::Vip)
        }
        _ => item.with_artwork(create_icon(if is_warning { "warning" } else { "info" })),
    }
}
