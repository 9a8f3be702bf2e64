//! The color, height and map subject of each sheet.

use crate::model::define_enum;
use crate::scene::Picked;
use crate::ui::host::BRAND;
use crate::ui::sheet_id::SheetId;

define_enum! {
    /// How the height of a sheet is determined.
    SheetHeight {
        /// The content's height, up to the whole window.
        Content,
        /// The content's height, up to `ScreenLayout::partial_sheet_height`, so that the map stays visible.
        Partial,
        /// Always the limit of `Partial`, so that the tabs do not move when another one is selected.
        Fixed,
    }
}

/// The appearance of a sheet.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct SheetStyle {
    /// The `0xRRGGBB` background of the header, on which white text is legible.
    pub header_color: i32,
    /// How the height is determined.
    pub height: SheetHeight,
    /// The map object that the sheet describes. `Screen` selects it and moves the camera to it, and the app reports
    /// the sheet's height to `Stage.set_insets`. If `None`, the app dims the map, and a tap there dismisses the sheet.
    pub subject: Option<Picked>,
}

impl SheetStyle {
    /// Returns the style of `sheet_id`. The match has no default arm, so a new sheet must be added to it.
    pub(super) fn from_sheet_id(sheet_id: &SheetId) -> Self {
        match *sheet_id {
            SheetId::Shop { ref id } | SheetId::ShopSkins { ref id } => {
                Self::from_subject(BRAND.coral, Picked::Shop { id: id.clone() })
            }
            SheetId::Gate => Self::from_subject(BRAND.coral, Picked::Gate),
            SheetId::Enclosure { id } => Self::from_subject(BRAND.leaf, Picked::Enclosure { id }),
            SheetId::Animal { id } => Self::from_subject(BRAND.leaf, Picked::Animal { id }),
            SheetId::Visitor { id } => Self::from_subject(BRAND.leaf, Picked::Visitor { id }),
            SheetId::Employee { id } => Self::from_subject(BRAND.leaf, Picked::Staff { id }),
            SheetId::Plot { position } => Self::from_subject(BRAND.leaf, Picked::Plot { position }),
            SheetId::Tile { position } => Self::from_subject(BRAND.leaf, Picked::Tile { position }),

            SheetId::Build { .. } | SheetId::Goals { .. } => Self::new(BRAND.caramel, SheetHeight::Fixed),
            SheetId::Objects { .. } => Self::new(BRAND.leaf, SheetHeight::Fixed),
            SheetId::Confirm { .. } | SheetId::Importing | SheetId::Restoring { .. } | SheetId::Recovery { .. } => {
                Self::new(BRAND.coral, SheetHeight::Partial)
            }

            SheetId::Vip
            | SheetId::Pass
            | SheetId::Boutique { .. }
            | SheetId::Cosmetic { .. }
            | SheetId::Avatar { .. } => Self::new(BRAND.royal, SheetHeight::Content),
            SheetId::Finances { .. } | SheetId::Entries { .. } | SheetId::Invest => {
                Self::new(BRAND.caramel, SheetHeight::Content)
            }
            SheetId::Tournaments
            | SheetId::NewTournament { .. }
            | SheetId::Daily
            | SheetId::Tournament { .. }
            | SheetId::PastTournaments
            | SheetId::Leaderboard { .. }
            | SheetId::Career { .. }
            | SheetId::Codes
            | SheetId::Research => Self::new(BRAND.lagoon, SheetHeight::Content),
            SheetId::Menu
            | SheetId::Market { .. }
            | SheetId::SpeciesPage { .. }
            | SheetId::Rehouse { .. }
            | SheetId::Staff
            | SheetId::Land
            | SheetId::HeatMaps
            | SheetId::Album
            | SheetId::Adviser
            | SheetId::Rating
            | SheetId::Forecast { .. }
            | SheetId::Away
            | SheetId::Settings
            | SheetId::Backups
            | SheetId::Profile
            | SheetId::Profiles => Self::new(BRAND.leaf, SheetHeight::Content),
        }
    }

    const fn new(header_color: i32, height: SheetHeight) -> Self {
        Self { header_color, height, subject: None }
    }

    const fn from_subject(header_color: i32, subject: Picked) -> Self {
        Self { header_color, height: SheetHeight::Partial, subject: Some(subject) }
    }
}
