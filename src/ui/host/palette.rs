//! The colors of the HUD and the sheets. Each is `0xRRGGBB`.

use super::color::{WHITE, darken_color, mix_colors};
use crate::model::define_enum;
use crate::ui::block::Tone;

/// The share of a tone's bar color in each surface of a card that has this tone.
const CARD_TINT_PERCENT: u16 = 16;
const EDGE_TINT_PERCENT: u16 = 45;
const INSET_TINT_PERCENT: u16 = 34;
/// The share of white that keeps a player's name color legible on a dark card.
const DARK_NAME_WHITE_PERCENT: u16 = 55;

define_enum! {
    /// The system's color scheme.
    Appearance {
        /// Dark text on light surfaces.
        Light,
        /// Light text on dark surfaces.
        Dark,
    }
}

/// The `0xRRGGBB` colors that do not depend on the `Appearance`. White text is legible on the first six.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct BrandPalette {
    /// Dark green, for primary buttons.
    pub leaf: i32,
    /// Red, for destructive buttons and badges.
    pub coral: i32,
    /// Blue, for tournaments and research.
    pub lagoon: i32,
    /// Brown, for building and finances.
    pub caramel: i32,
    /// Purple, for VIP surfaces.
    pub royal: i32,
    /// Dark purple, for the edges of VIP surfaces.
    pub deep_royal: i32,
    /// Yellow, for VIP text and outlines.
    pub gold: i32,
    /// Amber, for highlighted controls.
    pub honey: i32,
    /// Light green, for progress bars and selection outlines.
    pub sprout: i32,
    /// Light red, for negative bars.
    pub salmon: i32,
    /// Off-white, for the disc behind an icon on a colored surface.
    pub cream: i32,
    /// Near-black, for map labels and the scrim.
    pub night: i32,
}

pub(crate) const BRAND: BrandPalette = BrandPalette {
    leaf: 0x2F8434,
    coral: 0xC9432F,
    lagoon: 0x1C76B3,
    caramel: 0xAD5F12,
    royal: 0x5B2AA6,
    deep_royal: 0x34166B,
    gold: 0xFFD700,
    honey: 0xFFB92E,
    sprout: 0x5DBB46,
    salmon: 0xEB6450,
    cream: 0xFFF6E2,
    night: 0x211A2E,
};

/// One `0xRRGGBB` color for each `Tone`.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct ToneColors {
    /// The color of `Tone::Plain`.
    pub plain: i32,
    /// The color of `Tone::Good`.
    pub good: i32,
    /// The color of `Tone::Caution`.
    pub caution: i32,
    /// The color of `Tone::Bad`.
    pub bad: i32,
    /// The color of `Tone::Royal`.
    pub royal: i32,
}

/// The `0xRRGGBB` colors of a button.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct ButtonPalette {
    /// The fill.
    pub face: i32,
    /// The label and the price.
    pub text: i32,
    /// The bottom edge. `None` for a flat button.
    pub edge: Option<i32>,
}

impl ButtonPalette {
    fn new_raised(face: i32, text: i32) -> Self {
        Self { face, text, edge: Some(darken_color(face)) }
    }
}

/// The `0xRRGGBB` colors for the content of a card, in one `Appearance` and `Tone`.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct ThemePalette {
    /// The appearance of the card itself. A royal card is always dark.
    pub appearance: Appearance,
    /// The background of a sheet.
    pub sheet: i32,
    /// The fill of a card.
    pub card: i32,
    /// The bottom edge of a card.
    pub edge: i32,
    /// The outline of a card that is not selected, if it has one.
    pub outline: Option<i32>,
    /// The background of a thumbnail, a text field or a progress bar.
    pub inset: i32,
    /// The color of text. Titles and body text are plain.
    pub text: ToneColors,
    /// The color of details and captions.
    pub secondary_text: i32,
    /// The fill of progress bars and chart bars.
    pub bar: ToneColors,
    /// A button with `Emphasis::Ordinary`.
    pub ordinary_button: ButtonPalette,
    /// A button with `Emphasis::Primary`.
    pub primary_button: ButtonPalette,
    /// A button with `Emphasis::Destructive`.
    pub destructive_button: ButtonPalette,
    /// A button with `Emphasis::Royal`.
    pub royal_button: ButtonPalette,
    /// A button that has a refusal.
    pub dimmed_button: ButtonPalette,
    /// A selected tab, or a dock button with `Emphasis::Primary`.
    pub highlighted_button: ButtonPalette,
}

/// The colors from which a `ThemePalette` is derived.
#[derive(Clone, Copy)]
struct BaseColors {
    appearance: Appearance,
    sheet: i32,
    card: i32,
    edge: i32,
    inset: i32,
    button: i32,
    text: ToneColors,
    secondary_text: i32,
}

const LIGHT_COLORS: BaseColors = BaseColors {
    appearance: Appearance::Light,
    sheet: 0xFCF0D8,
    card: 0xFFFDF7,
    edge: 0xE6CFA3,
    inset: 0xF7E7C4,
    button: 0xFFDF9A,
    text: ToneColors { plain: 0x46301F, good: 0x23702A, caution: 0x955400, bad: 0xB53020, royal: BRAND.royal },
    secondary_text: 0x745C45,
};

const DARK_COLORS: BaseColors = BaseColors {
    appearance: Appearance::Dark,
    sheet: 0x262233,
    card: 0x39334B,
    edge: 0x17141F,
    inset: 0x524A69,
    button: 0x675B8C,
    text: ToneColors { plain: 0xFFF3DD, good: 0x93E07C, caution: 0xFFC964, bad: 0xFFA090, royal: BRAND.gold },
    secondary_text: 0xD0C5BA,
};

const ROYAL_COLORS: BaseColors = BaseColors {
    card: BRAND.royal,
    edge: BRAND.deep_royal,
    inset: 0x7744C6,
    text: ToneColors { plain: BRAND.gold, ..DARK_COLORS.text },
    secondary_text: 0xF1E6FF,
    ..DARK_COLORS
};

const BAR_COLORS: ToneColors =
    ToneColors { plain: BRAND.sprout, good: BRAND.sprout, caution: BRAND.honey, bad: BRAND.salmon, royal: BRAND.gold };

impl ThemePalette {
    pub(crate) fn new(appearance: Appearance, tone: Tone) -> Self {
        let colors = match appearance {
            Appearance::Light => LIGHT_COLORS,
            Appearance::Dark => DARK_COLORS,
        };
        match tone {
            Tone::Plain => Self::from_colors(colors),
            Tone::Good => Self::from_tinted_colors(colors, BAR_COLORS.good),
            Tone::Caution => Self::from_tinted_colors(colors, BAR_COLORS.caution),
            Tone::Bad => Self::from_tinted_colors(colors, BAR_COLORS.bad),
            Tone::Royal => Self {
                outline: Some(BRAND.gold),
                // Gold text on this face has a contrast ratio below 4.5.
                ordinary_button: ButtonPalette::new_raised(ROYAL_COLORS.button, ROYAL_COLORS.secondary_text),
                // A purple button would be invisible on a purple card.
                royal_button: ButtonPalette::new_raised(BRAND.gold, BRAND.deep_royal),
                ..Self::from_colors(ROYAL_COLORS)
            },
        }
    }

    fn from_tinted_colors(colors: BaseColors, tint: i32) -> Self {
        Self::from_colors(BaseColors {
            card: mix_colors(colors.card, tint, CARD_TINT_PERCENT),
            edge: mix_colors(colors.edge, tint, EDGE_TINT_PERCENT),
            inset: mix_colors(colors.card, tint, INSET_TINT_PERCENT),
            ..colors
        })
    }

    fn from_colors(colors: BaseColors) -> Self {
        Self {
            appearance: colors.appearance,
            sheet: colors.sheet,
            card: colors.card,
            edge: colors.edge,
            outline: None,
            inset: colors.inset,
            text: colors.text,
            secondary_text: colors.secondary_text,
            bar: BAR_COLORS,
            ordinary_button: ButtonPalette::new_raised(colors.button, colors.text.plain),
            primary_button: ButtonPalette::new_raised(BRAND.leaf, WHITE),
            destructive_button: ButtonPalette::new_raised(BRAND.coral, WHITE),
            royal_button: ButtonPalette::new_raised(BRAND.royal, BRAND.gold),
            dimmed_button: ButtonPalette { face: colors.inset, text: colors.secondary_text, edge: None },
            highlighted_button: ButtonPalette::new_raised(BRAND.honey, LIGHT_COLORS.text.plain),
        }
    }
}

/// Returns the variant of a player's name `color` that is legible on a card of `appearance`.
pub(crate) fn adjust_name_color(color: i32, appearance: Appearance) -> i32 {
    match appearance {
        Appearance::Light => color,
        Appearance::Dark => mix_colors(color, WHITE, DARK_NAME_WHITE_PERCENT),
    }
}
