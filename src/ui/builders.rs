//! Builders for sheets and their elements.

use std::ops::RangeInclusive;

use crate::ui::action::{Action, InputId};
use crate::ui::artwork::create_icon;
use crate::ui::block::{Artwork, Block, Control, Emphasis, Figure, PriceTag, SheetItem, Tone};
use crate::ui::sheet_id::SheetId;

/// The lowest level that is shown as `Tone::Caution` instead of `Tone::Bad`.
const CAUTION_LEVEL_PERMILLE: i32 = 300;
/// The lowest level that is shown as `Tone::Good`.
const GOOD_LEVEL_PERMILLE: i32 = 600;

/// Separates the items of a one-line list of details.
pub const DETAIL_SEPARATOR: &str = " · ";

/// Joins `details` into one line with `DETAIL_SEPARATOR`.
pub fn join_details(details: impl IntoIterator<Item = String>) -> String {
    let details: Vec<String> = details.into_iter().collect();
    details.join(DETAIL_SEPARATOR)
}

impl Tone {
    /// Returns `Good` for a positive `amount`, `Bad` for a negative one and `Plain` for 0.
    pub(super) const fn from_sign(amount: i64) -> Self {
        match amount {
            ..0 => Self::Bad,
            0 => Self::Plain,
            _ => Self::Good,
        }
    }

    /// Returns the tone of a gauge at `level_permille`, where higher is better.
    pub(super) const fn from_level(level_permille: i32) -> Self {
        match level_permille {
            ..CAUTION_LEVEL_PERMILLE => Self::Bad,
            CAUTION_LEVEL_PERMILLE..GOOD_LEVEL_PERMILLE => Self::Caution,
            _ => Self::Good,
        }
    }
}

/// The header and blocks of a sheet. `build_top_sheet` adds the navigation buttons and accessibility labels.
pub struct SheetBuilder {
    pub title: String,
    pub subtitle: Option<String>,
    pub artwork: Artwork,
    pub blocks: Vec<Block>,
}

impl SheetBuilder {
    pub const fn new(artwork: Artwork, title: String) -> Self {
        Self { title, subtitle: None, artwork, blocks: Vec::new() }
    }

    pub fn set_subtitle(&mut self, subtitle: String) {
        self.subtitle = Some(subtitle);
    }

    pub fn add_block(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn add_heading(&mut self, text: String) {
        self.add_block(Block::Heading { text });
    }

    pub fn add_paragraph(&mut self, text: String) {
        self.add_callout(Tone::Plain, text);
    }

    /// Adds a paragraph in a box tinted by `tone`.
    pub fn add_callout(&mut self, tone: Tone, text: String) {
        self.add_block(Block::Paragraph { text, tone });
    }

    pub fn add_banner(&mut self, item: SheetItem) {
        self.add_block(Block::Banner { item });
    }

    pub fn add_figures(&mut self, figures: impl IntoIterator<Item = Figure>) {
        self.add_block(Block::Figures { figures: figures.into_iter().collect() });
    }

    pub fn add_meter(&mut self, figure: Figure, permille: i32) {
        self.add_block(Block::Meter { figure, permille });
    }

    /// Adds the sheet's slider, whose value is read from `SheetContext::slider_value`.
    pub fn add_slider(&mut self, figure: Figure, value: i64, range: RangeInclusive<i64>, step: i64) {
        let action = InputId::Amount.into();
        self.add_block(Block::Dial { figure, value, min: *range.start(), max: *range.end(), step, action });
    }

    pub fn add_cards(&mut self, items: impl IntoIterator<Item = SheetItem>) {
        self.add_block(Block::Cards { items: items.into_iter().collect() });
    }

    pub fn add_row(&mut self, item: SheetItem) {
        self.add_block(Block::Line { item });
    }

    pub fn add_rows(&mut self, items: impl IntoIterator<Item = SheetItem>) {
        for item in items {
            self.add_row(item);
        }
    }

    /// Adds `heading` and one row for each of `items`. Adds nothing if `items` is empty.
    pub fn add_section(&mut self, heading: String, items: impl IntoIterator<Item = SheetItem>) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() {
            self.add_heading(heading);
            self.add_rows(items);
        }
    }

    pub fn add_buttons(&mut self, controls: impl IntoIterator<Item = Control>) {
        self.add_block(Block::Buttons { controls: controls.into_iter().collect() });
    }

    pub fn add_tabs(&mut self, controls: impl IntoIterator<Item = Control>) {
        self.add_block(Block::Tabs { controls: controls.into_iter().collect() });
    }
}

impl Figure {
    pub(super) fn new(artwork: impl Into<Option<Artwork>>, label: String, value: String) -> Self {
        let spoken = format!("{label}, {value}");
        Self { art: artwork.into(), label, value, tone: Tone::Plain, spoken }
    }

    pub(super) fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Control {
    pub(super) fn new(label: String, action: impl Into<Action>) -> Self {
        Self {
            label,
            art: None,
            action: action.into(),
            price: None,
            refusal: None,
            emphasis: Emphasis::Ordinary,
            selected: false,
            badge: 0,
            spoken: String::new(),
        }
    }

    /// Creates a tab that replaces the top sheet with `sheet_id`.
    pub(super) fn new_tab(label: String, sheet_id: SheetId) -> Self {
        Self::new(label, Action::Swap { sheet: sheet_id })
    }

    pub(super) fn with_icon(self, icon_name: &str) -> Self {
        Self { art: Some(create_icon(icon_name)), ..self }
    }

    pub(super) fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub(super) fn with_emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub(super) fn with_selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub(super) fn with_badge(self, badge: i32) -> Self {
        Self { badge, ..self }
    }

    pub(super) fn with_price(self, price: Option<PriceTag>) -> Self {
        Self { price, ..self }
    }

    pub(super) fn with_refusal(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    /// Makes a command button close its sheet when the command succeeds.
    pub(super) fn with_close_on_success(self) -> Self {
        match self.action {
            Action::Perform { command } => Self { action: Action::Conclude { command }, ..self },
            _ => self,
        }
    }
}

impl SheetItem {
    pub(super) fn new(artwork: impl Into<Option<Artwork>>, title: String) -> Self {
        Self {
            art: artwork.into(),
            title,
            player: None,
            detail: None,
            value: None,
            tone: Tone::Plain,
            permille: None,
            mark: None,
            price: None,
            refusal: None,
            selected: false,
            badge: 0,
            action: None,
            buttons: Vec::new(),
            spoken: String::new(),
        }
    }

    pub(super) fn with_artwork(self, artwork: Artwork) -> Self {
        Self { art: Some(artwork), ..self }
    }

    pub(super) fn with_detail(self, detail: impl Into<Option<String>>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn with_value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(super) fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(super) fn with_progress(self, permille: i32) -> Self {
        Self { permille: Some(permille), ..self }
    }

    pub(super) fn with_status_icon(self, icon_name: &str) -> Self {
        Self { mark: Some(create_icon(icon_name)), ..self }
    }

    pub(super) fn with_price(self, price: Option<PriceTag>) -> Self {
        Self { price, ..self }
    }

    pub(super) fn with_selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub(super) fn with_badge(self, badge: i32) -> Self {
        Self { badge, ..self }
    }

    pub(super) fn with_action(self, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    /// Makes the whole item act as `button`, by taking its action, price and refusal.
    pub(super) fn with_button_behavior(self, button: Control) -> Self {
        Self { action: Some(button.action), price: button.price, refusal: button.refusal, ..self }
    }

    /// Appends `buttons` to the item's buttons.
    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Control>) -> Self {
        self.buttons.extend(buttons);
        self
    }
}
