//! Builds the accessibility labels (the `spoken` fields) of controls and items.

use crate::localization::{Localizer, format_message};
use crate::model::isolate_text;
use crate::ui::block::{Block, Control, PriceTag, SheetItem};
use crate::ui::builders::DETAIL_SEPARATOR;

/// Joins `phrases` with periods, at which a screen reader pauses.
pub fn join_spoken_phrases(phrases: impl IntoIterator<Item = String>) -> String {
    let phrases: Vec<String> =
        phrases.into_iter().map(|phrase| phrase.trim_end_matches('.').replace(DETAIL_SEPARATOR, ", ")).collect();
    phrases.join(". ")
}

/// The fields that `Control` and `SheetItem` both announce after their text.
struct ElementState<'a> {
    price: Option<&'a PriceTag>,
    is_selected: bool,
    badge_count: i32,
    refusal: Option<&'a str>,
}

impl ElementState<'_> {
    fn append_phrases(&self, localizer: Localizer, phrases: &mut Vec<String>) {
        if let Some(price) = self.price {
            phrases.push(describe_price(localizer, price));
        }
        if self.is_selected {
            phrases.push(format_message!(localizer, "spoken-selected"));
        }
        if self.badge_count > 0 {
            phrases.push(format_message!(localizer, "spoken-badge", count = self.badge_count));
        }
        if let Some(reason) = self.refusal {
            phrases.push(format_message!(localizer, "spoken-refusal", reason = reason));
        }
    }
}

fn describe_price(localizer: Localizer, price: &PriceTag) -> String {
    let currency_name = if price.wallet { "wallet" } else { "zoo" };
    let key = if price.coins < 0 { "spoken-gain" } else { "spoken-cost" };
    format_message!(localizer, key, coins = price.coins.abs(), purse = currency_name)
}

impl Control {
    pub(super) fn with_accessibility_label(mut self, localizer: Localizer) -> Self {
        self.set_accessibility_label(localizer);
        self
    }

    fn set_accessibility_label(&mut self, localizer: Localizer) {
        let mut phrases = vec![self.label.clone()];
        let state = ElementState {
            price: self.price.as_ref(),
            is_selected: self.selected,
            badge_count: self.badge,
            refusal: self.refusal.as_deref(),
        };
        state.append_phrases(localizer, &mut phrases);
        self.spoken = join_spoken_phrases(phrases);
    }
}

impl SheetItem {
    pub(super) fn with_accessibility_label(mut self, localizer: Localizer) -> Self {
        self.set_accessibility_label(localizer);
        self
    }

    fn set_accessibility_label(&mut self, localizer: Localizer) {
        let mut phrases = vec![isolate_text(&self.title)];
        if self.player.as_ref().is_some_and(|name_tag| name_tag.crown.is_some()) {
            phrases.push(format_message!(localizer, "spoken-vip"));
        }
        phrases.extend(self.detail.clone());
        phrases.extend(self.value.clone());
        let state = ElementState {
            price: self.price.as_ref(),
            is_selected: self.selected,
            badge_count: self.badge,
            refusal: self.refusal.as_deref(),
        };
        state.append_phrases(localizer, &mut phrases);
        self.spoken = join_spoken_phrases(phrases);

        for button in &mut self.buttons {
            button.set_accessibility_label(localizer);
            // A screen reader focuses each button separately, so its label must name the item.
            button.spoken = join_spoken_phrases([isolate_text(&self.title), button.spoken.clone()]);
        }
    }
}

impl Block {
    /// Sets the accessibility label of each control and item in the block.
    pub(super) fn set_accessibility_labels(&mut self, localizer: Localizer) {
        match self {
            Self::Banner { item } | Self::Line { item } => item.set_accessibility_label(localizer),
            Self::Cards { items } => {
                for item in items {
                    item.set_accessibility_label(localizer);
                }
            }
            Self::Buttons { controls } | Self::Tabs { controls } => {
                for control in controls {
                    control.set_accessibility_label(localizer);
                }
            }
            Self::Field { submit, .. } => submit.set_accessibility_label(localizer),
            Self::Pager { previous, next, .. } => {
                previous.set_accessibility_label(localizer);
                next.set_accessibility_label(localizer);
            }
            Self::Heading { .. }
            | Self::Paragraph { .. }
            | Self::Figures { .. }
            | Self::Meter { .. }
            | Self::Chart { .. }
            | Self::Causes { .. }
            | Self::Dial { .. }
            | Self::Switch { .. } => {}
        }
    }
}
