//! The layout choices that depend on the window's size. Lengths are in points or dp.

const MIN_WIDE_WIDTH: f32 = 700.0;
const MIN_WIDE_ASPECT_RATIO: f32 = 1.5;
/// The width, divided by the font scale, below which both balances do not fit on the HUD's first row.
const NARROW_WIDTH: f32 = 350.0;
const PARTIAL_SHEET_HEIGHT_FRACTION: f32 = 0.62;
/// The largest font scale at which a sheet of partial height shows enough content.
const MAX_PARTIAL_SHEET_FONT_SCALE: f32 = 1.3;

/// The arrangement of the HUD and the sheets in one window.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct ScreenLayout {
    /// Whether the top HUD fits on one row, and the guide fits beside the dock.
    pub is_wide: bool,
    /// Whether the wallet moves to the HUD's second row.
    pub is_narrow: bool,
    /// How many of the newest `Hud::notices` are shown.
    pub max_toasts: i32,
    /// How many of them are shown while a sheet covers the map's width.
    pub max_toasts_over_sheet: i32,
    /// The height limit of a `SheetHeight::Partial` or `SheetHeight::Fixed` sheet, in points or dp. `None` in
    /// landscape and with large text, where such a sheet may take the full height.
    pub partial_sheet_height: Option<f32>,
}

impl ScreenLayout {
    pub(crate) fn new(width: f32, height: f32, font_scale: f32) -> Self {
        let is_wide = width >= MIN_WIDE_WIDTH || width > height * MIN_WIDE_ASPECT_RATIO;
        let allows_partial_sheet = width <= height && font_scale <= MAX_PARTIAL_SHEET_FONT_SCALE;
        Self {
            is_wide,
            is_narrow: width / font_scale < NARROW_WIDTH,
            max_toasts: if is_wide { 2 } else { 3 },
            max_toasts_over_sheet: 1,
            partial_sheet_height: allows_partial_sheet.then_some(height * PARTIAL_SHEET_HEIGHT_FRACTION),
        }
    }
}
