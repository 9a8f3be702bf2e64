//! The records that sheets and the HUD consist of. An app implements one renderer for each kind of block.

use super::action::Action;
use super::sheet_id::SheetId;
use super::sheet_style::SheetStyle;
use crate::model::define_enum;

define_enum! {
    /// A semantic color. The text always conveys the same meaning, so color is never the only indicator.
    Tone {
        Plain, Good, Caution, Bad,
        /// The VIP style: gold on royal purple.
        Royal,
    }
}

define_enum! {
    /// The visual prominence of a button.
    Emphasis {
        /// The default style.
        Ordinary,
        /// The sheet's main action.
        Primary,
        /// An action that removes something.
        Destructive,
        /// The VIP style: gold on royal purple.
        Royal,
    }
}

/// A bottom sheet. All of its text is localized and contains no markup.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Sheet {
    /// While `id`, `page` and `phase` are unchanged, the app preserves the scroll offset and any unsubmitted text.
    pub id: SheetId,
    /// The zero-based page of the sheet's list.
    pub page: i32,
    /// Identifies the stage of a sheet whose content is replaced as the game progresses, such as a tournament's.
    pub phase: Option<String>,
    /// The color, height and map subject.
    pub style: SheetStyle,
    /// The header's first line.
    pub title: String,
    /// The header's second line.
    pub subtitle: Option<String>,
    /// The header's image.
    pub art: Artwork,
    /// The button that returns to the previous sheet, if there is one.
    pub back: Option<Control>,
    /// The button that closes all sheets. If `None`, the app must disable swipe-to-dismiss.
    pub dismiss: Option<Control>,
    /// The content, from top to bottom.
    pub blocks: Vec<Block>,
}

/// A full-width element of a sheet.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum Block {
    /// A section heading.
    Heading { text: String },
    /// Body text, in a tinted box unless `tone` is `Plain`.
    Paragraph { text: String, tone: Tone },
    /// A large card in the tone of `item`, with its buttons below.
    Banner { item: SheetItem },
    /// A row of up to four labeled numbers.
    Figures { figures: Vec<Figure> },
    /// A labeled gauge or progress bar. `permille` is the filled part, from 0 to 1000.
    Meter { figure: Figure, permille: i32 },
    /// A chart of vertical bars. `spoken` is its accessibility label.
    Chart { title: String, bars: Vec<ChartBar>, spoken: String },
    /// The breakdown of a figure: one horizontal bar for each cause, with its signed amount.
    Causes { bars: Vec<ChartBar> },
    /// A grid of cards, each with its image above its title.
    Cards { items: Vec<SheetItem> },
    /// A list row: image, title above detail, then value, price and buttons.
    Line { item: SheetItem },
    /// A row of buttons that wraps when it is too wide.
    Buttons { controls: Vec<Control> },
    /// Tabs or a single choice, with one of `controls` selected.
    Tabs { controls: Vec<Control> },
    /// A slider from `min` to `max` inclusive. On each change, the app presses `action` with `InputValue::Number`.
    Dial { figure: Figure, value: i64, min: i64, max: i64, step: i64, action: Action },
    /// A text field with the initial content `text`. The app presses the action of `submit` with `InputValue::Typed`.
    Field { label: String, text: String, max_chars: i32, multiline: bool, submit: Control },
    /// A switch. On each change, the app presses `action` with `InputValue::Switched`.
    Switch { label: String, detail: Option<String>, on: bool, action: Action },
    /// The page number and page buttons of a long list.
    Pager { text: String, previous: Control, next: Control },
}

/// An image composed of atlas sprites, drawn at a common anchor and scaled together to fit their bounds.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Artwork {
    /// The sprite names, from back to front.
    pub sprites: Vec<String>,
    /// The `0xRRGGBB` color that the sprites are multiplied by.
    pub tint: Option<i32>,
}

/// A player's name and its VIP decoration.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct NameTag {
    /// The name, as plain text.
    pub name: String,
    /// The icon beside the name. Present only for a VIP.
    pub crown: Option<Artwork>,
    /// The `0xRRGGBB` color of the name. Present only for a VIP.
    pub colour: Option<i32>,
}

/// The coins that an action costs or pays.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct PriceTag {
    /// The cost. Negative if the player receives coins.
    pub coins: i64,
    /// Whether the amount applies to the wallet instead of the zoo's funds.
    pub wallet: bool,
    /// The formatted amount.
    pub text: String,
    /// The currency's icon.
    pub art: Artwork,
}

/// A button.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Control {
    /// The visible text.
    pub label: String,
    /// The icon.
    pub art: Option<Artwork>,
    /// The action to pass to `Screen.press`.
    pub action: Action,
    /// The cost or payout of `action`.
    pub price: Option<PriceTag>,
    /// The reason that the button is disabled. The app dims the button and shows this below it. Pressing it is safe.
    pub refusal: Option<String>,
    /// The button's style.
    pub emphasis: Emphasis,
    /// Whether this is the selected tab or choice.
    pub selected: bool,
    /// The count shown at the corner. Hidden if 0.
    pub badge: i32,
    /// The accessibility label, which covers all other fields.
    pub spoken: String,
}

/// The content of a row, card or banner.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct SheetItem {
    /// The image.
    pub art: Option<Artwork>,
    /// The primary text.
    pub title: String,
    /// Present if `title` is a player's name, in which case the app shows this instead.
    pub player: Option<NameTag>,
    /// The secondary text.
    pub detail: Option<String>,
    /// A short number or state, shown in `tone`.
    pub value: Option<String>,
    /// The item's semantic color.
    pub tone: Tone,
    /// The filled part of a thin progress bar, from 0 to 1000.
    pub permille: Option<i32>,
    /// A small status icon at the image's corner, such as a lock or a check mark.
    pub mark: Option<Artwork>,
    /// The cost or payout of `action`.
    pub price: Option<PriceTag>,
    /// The reason that `action` would be refused. The app dims the item and shows this.
    pub refusal: Option<String>,
    /// Whether this is the selected choice.
    pub selected: bool,
    /// The count shown at the corner. Hidden if 0.
    pub badge: i32,
    /// The action to pass to `Screen.press` when the item is tapped.
    pub action: Option<Action>,
    /// The item's own buttons.
    pub buttons: Vec<Control>,
    /// The accessibility label, which covers all other fields except `buttons`.
    pub spoken: String,
}

/// A labeled number.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Figure {
    /// The icon.
    pub art: Option<Artwork>,
    /// The name of the number.
    pub label: String,
    /// The formatted number.
    pub value: String,
    /// The semantic color of `value`.
    pub tone: Tone,
    /// The accessibility label.
    pub spoken: String,
}

/// One bar of a chart.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct ChartBar {
    /// The name of the bar.
    pub label: String,
    /// The formatted amount.
    pub value: String,
    /// The length relative to the chart's longest bar, from 0 to 1000.
    pub permille: i32,
    /// The semantic color, from the amount's sign.
    pub tone: Tone,
}
