//! The behavior of sliders, text fields, badges and disabled buttons.

use crate::ui::block::Control;
use crate::ui::builders::DETAIL_SEPARATOR;

const MAX_BADGE_COUNT: i32 = 99;

/// The values that a `Block::Dial` offers: `min` plus each multiple of `step`, and `max`.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct DialRange {
    /// The lowest value.
    pub min: i64,
    /// The highest value. A value below `min` is treated as `min`.
    pub max: i64,
    /// The distance between values. A value below 1 is treated as 1.
    pub step: i64,
}

impl DialRange {
    /// Returns the offered value that is nearest to `fraction` of the range.
    pub(crate) fn find_nearest_value(self, fraction: f64) -> i64 {
        if fraction >= 1.0 {
            return self.max.max(self.min);
        }
        let distance = fraction * (self.max as f64 - self.min as f64).max(0.0);
        let step_index = (distance / self.step.max(1) as f64).round();
        self.get_step_value(step_index as i128)
    }

    /// Returns the offered value that is `step_count` positions after `value`, or before it if negative.
    pub(crate) fn find_offset_value(self, value: i64, step_count: i32) -> i64 {
        let step = i128::from(self.step.max(1));
        let distance = i128::from(value) - i128::from(self.min);
        let mut step_index = distance.div_euclid(step);
        // A value between two steps, such as `max`, must reach the lower one with a single decrement.
        if step_count < 0 && distance % step != 0 {
            step_index += 1;
        }
        self.get_step_value(step_index + i128::from(step_count))
    }

    fn get_step_value(self, step_index: i128) -> i64 {
        let distance = step_index.saturating_mul(self.step.max(1).into());
        let value = distance.saturating_add(self.min.into());
        value.min(self.max.into()).max(self.min.into()) as i64
    }
}

/// Returns one line for each distinct refusal of `controls` other than `visible_detail`. A line starts with the labels
/// of its controls, unless it applies to all of them.
pub(crate) fn list_refusals(controls: &[Control], visible_detail: Option<&str>) -> Vec<String> {
    let mut reasons: Vec<&str> = Vec::new();
    for reason in controls.iter().filter_map(|control| control.refusal.as_deref()) {
        if !reasons.contains(&reason) && Some(reason) != visible_detail {
            reasons.push(reason);
        }
    }
    reasons.into_iter().map(|reason| format_refusal_line(controls, reason)).collect()
}

fn format_refusal_line(controls: &[Control], reason: &str) -> String {
    let refused_controls = controls.iter().filter(|control| control.refusal.as_deref() == Some(reason));
    let labels: Vec<&str> = refused_controls.map(|control| control.label.as_str()).collect();
    if labels.len() == controls.len() {
        return reason.to_owned();
    }
    format!("{}{DETAIL_SEPARATOR}{reason}", labels.join(", "))
}

/// Returns `None` if `count` is not positive.
pub(crate) fn format_badge(count: i32) -> Option<String> {
    match count {
        ..=0 => None,
        1..=MAX_BADGE_COUNT => Some(count.to_string()),
        _ => Some(format!("{MAX_BADGE_COUNT}+")),
    }
}

/// Returns the first `max_chars` Unicode scalar values of `text`, which is the unit that commands validate.
pub(crate) fn truncate_text(text: &str, max_chars: i32) -> String {
    text.chars().take(max_chars.max(0) as usize).collect()
}
