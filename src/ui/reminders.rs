//! Local notifications. Each time is read from a timer that is already set, so nothing is simulated.

use super::context::SheetContext;
use super::units::MINUTE_MS;
use crate::localization::format_message;
use crate::model::{AppStore, UnixTime, ZooTime, define_enum};
use crate::query::{MembershipFigures, PassFigures};
use crate::zoo::time::DAY_MS;

/// How long before a temporary VIP pass expires its reminder is posted: one hour.
const TEMPORARY_PASS_LEAD_TIME_MS: i64 = 60 * MINUTE_MS;
/// How long before a subscription period or a seasonal pass ends its reminder is posted: 24 hours.
const PERIOD_END_LEAD_TIME_MS: i64 = 24 * 60 * MINUTE_MS;

define_enum! {
    /// The subject of a reminder. There is at most one reminder of each kind, so it can serve as the notification id.
    ReminderKind { Birth, Research, ZooAsleep, VipEnding, PassEnding }
}

/// A local notification for the app to schedule.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Reminder {
    /// The subject.
    pub kind: ReminderKind,
    /// When to post it, in milliseconds since the Unix epoch.
    pub wall_ms: i64,
    /// The localized title.
    pub title: String,
    /// The localized body.
    pub text: String,
}

/// Builds the reminders that apply if the player leaves now, earliest first. Empty if notifications are off.
pub fn build_reminders(context: &SheetContext) -> Vec<Reminder> {
    if !context.state.settings.notifications {
        return Vec::new();
    }
    let candidates = [
        build_birth_reminder(context),
        build_research_reminder(context),
        Some(build_sleep_reminder(context)),
        build_vip_reminder(context),
        build_pass_reminder(context),
    ];
    let clock = &context.world.clock;
    let now_ms = clock.to_device_time(clock.wall_time()).as_ms();
    let mut reminders: Vec<Reminder> =
        candidates.into_iter().flatten().filter(|reminder| reminder.wall_ms > now_ms).collect();
    reminders.sort_by_key(|reminder| reminder.wall_ms);
    reminders
}

fn create_reminder(context: &SheetContext, kind: ReminderKind, time: UnixTime, text: String) -> Reminder {
    Reminder {
        kind,
        wall_ms: context.world.clock.to_device_time(time).as_ms(),
        title: context.localizer.format_term("remind", kind),
        text,
    }
}

fn compute_ms_until_sleep(context: &SheetContext) -> i64 {
    context.profile.sleeps_at - context.world.clock.now
}

/// Returns the wall time at which the profile's zoo reaches `zoo_time`, or `None` if the zoo sleeps before then.
fn convert_to_wall_time(context: &SheetContext, zoo_time: ZooTime) -> Option<UnixTime> {
    let delay_ms = zoo_time - context.profile.zoo.now();
    (delay_ms <= compute_ms_until_sleep(context)).then(|| context.world.clock.wall_time() + delay_ms)
}

/// Builds the reminder for the next birth in an enclosure that has capacity for it.
fn build_birth_reminder(context: &SheetContext) -> Option<Reminder> {
    let zoo = &context.profile.zoo;
    let mothers = zoo.enclosures().values().flat_map(|enclosure| {
        let pregnant_animals = enclosure.animals.iter().filter(|animal| animal.pregnancy.is_some());
        pregnant_animals.filter(|animal| enclosure.has_breeding_capacity(animal.species, zoo.rules()))
    });
    let births = mothers.filter_map(|mother| Some((mother.pregnancy?.due_day, mother.species)));
    let (due_day, species) = births.filter(|&(due_day, _)| due_day > zoo.day()).min()?;
    let time = convert_to_wall_time(context, ZooTime::from_ms(due_day * DAY_MS))?;
    let plural_name = context.localizer.format_term("many", species);
    let text = format_message!(context.localizer, "remind-birth-text", animals = plural_name);
    Some(create_reminder(context, ReminderKind::Birth, time, text))
}

fn build_research_reminder(context: &SheetContext) -> Option<Reminder> {
    let (topic_id, end_time) = context.profile.zoo.research().running.as_ref()?;
    let time = convert_to_wall_time(context, *end_time)?;
    let topic_name = context.localizer.format_name(topic_id);
    let text = format_message!(context.localizer, "remind-research-text", topic = topic_name);
    Some(create_reminder(context, ReminderKind::Research, time, text))
}

fn build_sleep_reminder(context: &SheetContext) -> Reminder {
    let time = context.world.clock.wall_time() + compute_ms_until_sleep(context);
    create_reminder(context, ReminderKind::ZooAsleep, time, context.get_text("remind-asleep-text"))
}

fn build_vip_reminder(context: &SheetContext) -> Option<Reminder> {
    let membership = MembershipFigures::from_world(context.world);
    if !membership.status.is_active {
        return None;
    }
    let expiry = UnixTime::from_ms(membership.status.expiry_date?);
    if !membership.subscribed {
        let text = context.get_text("remind-vip-pass-text");
        return Some(create_reminder(context, ReminderKind::VipEnding, expiry - TEMPORARY_PASS_LEAD_TIME_MS, text));
    }
    // Google Play reports no expiry date.
    if membership.store != Some(AppStore::Apple) {
        return None;
    }
    let text = context.get_text("remind-vip-text");
    Some(create_reminder(context, ReminderKind::VipEnding, expiry - PERIOD_END_LEAD_TIME_MS, text))
}

fn build_pass_reminder(context: &SheetContext) -> Option<Reminder> {
    let pass = PassFigures::from_world(context.world);
    if pass.tiers.iter().all(|tier| tier.earned) {
        return None;
    }
    let time = UnixTime::from_ms(pass.ends_wall_ms) - PERIOD_END_LEAD_TIME_MS;
    let pass_name = context.localizer.format_name(&pass.id);
    let text = format_message!(context.localizer, "remind-pass-text", pass = pass_name);
    Some(create_reminder(context, ReminderKind::PassEnding, time, text))
}
