//! How the UI presents each command: its sound, tool behavior and confirmation sheet.

use crate::localization::{Localizer, format_description, format_message, get_code, get_variant_tag};
use crate::model::{AnimalId, Command, GameError, Position, ProfileId, StaffId};

/// The UI's counterpart of `CommandMetadata`.
pub struct CommandPresentation<'a> {
    pub sound: CommandSound,
    pub tool_behavior: ToolBehavior,
    /// The message key that replaces the command's label on the tool bar, if any.
    pub tool_label_key: Option<&'static str>,
    /// Present exactly if `CommandMetadata::needs_confirmation` is set.
    pub confirmation: Option<Confirmation<'a>>,
}

/// The sound of a command that succeeds without a tool.
pub enum CommandSound {
    /// The purchase cue if the receipt has a cost, and silence otherwise.
    PurchaseIfCharged,
    Reward,
    Undo,
}

/// What happens to the active tool after it executes a command.
pub enum ToolBehavior {
    KeepTool,
    ClearTool,
    /// Clears the tool and opens the sheet of the enclosure at `position`.
    OpenEnclosure {
        position: Position,
    },
}

/// The content of a command's confirmation sheet.
pub struct Confirmation<'a> {
    /// The key of the question. The command's fields are its arguments.
    pub message_key: &'static str,
    /// Whether the player loses something, in which case the sheet is styled as a warning.
    pub is_destructive: bool,
    pub subject: Option<ConfirmationSubject<'a>>,
    /// Whether the confirm button omits the price, because the receipt's amount is not the player's own.
    pub hides_price: bool,
}

/// The object that a confirmation sheet shows above its question.
#[derive(Clone, Copy)]
pub enum ConfirmationSubject<'a> {
    AnimalRow(AnimalId),
    EmployeeRow(StaffId),
    BuildingRow(Position),
    CosmeticCard(&'a str),
    ProfileRow(ProfileId),
}

impl<'a> Confirmation<'a> {
    const fn new(message_key: &'static str, subject: Option<ConfirmationSubject<'a>>) -> Self {
        Self { message_key, is_destructive: false, subject, hides_price: false }
    }

    const fn new_destructive(message_key: &'static str, subject: Option<ConfirmationSubject<'a>>) -> Self {
        Self { is_destructive: true, ..Self::new(message_key, subject) }
    }
}

impl<'a> CommandPresentation<'a> {
    const PLAIN: Self = Self {
        sound: CommandSound::PurchaseIfCharged,
        tool_behavior: ToolBehavior::KeepTool,
        tool_label_key: None,
        confirmation: None,
    };

    const fn from_confirmation(confirmation: Confirmation<'a>) -> Self {
        Self { confirmation: Some(confirmation), ..Self::PLAIN }
    }

    /// Returns the presentation of `command`. The match has no default arm, so a new command must be added to it.
    pub fn from_command(command: &'a Command) -> Self {
        let presentation = match *command {
            Command::BuildShop { .. } => {
                Self { tool_behavior: ToolBehavior::ClearTool, tool_label_key: Some("build"), ..Self::PLAIN }
            }
            Command::BuildEnclosure { area, .. } => Self {
                tool_behavior: ToolBehavior::OpenEnclosure { position: area.end },
                tool_label_key: Some("build"),
                ..Self::PLAIN
            },
            Command::PlaceFixture { .. } => Self { tool_label_key: Some("tool-place"), ..Self::PLAIN },
            Command::MoveBuilding { .. } | Command::BuyPlot { .. } | Command::SetStaffZone { .. } => {
                Self { tool_behavior: ToolBehavior::ClearTool, ..Self::PLAIN }
            }

            Command::Undo | Command::Redo => Self { sound: CommandSound::Undo, ..Self::PLAIN },
            Command::ClaimGoal { .. }
            | Command::ClaimPassTier { .. }
            | Command::ClaimDailyBonus
            | Command::DrawDividend
            | Command::ClaimGrant => Self { sound: CommandSound::Reward, ..Self::PLAIN },

            Command::ReleaseAnimal { animal } => {
                let subject = ConfirmationSubject::AnimalRow(AnimalId::new(animal));
                let confirmation = Confirmation::new("ask-release_animal", Some(subject));
                Self { sound: CommandSound::Reward, ..Self::from_confirmation(confirmation) }
            }
            Command::BuyCosmetic { ref item } => {
                let subject = ConfirmationSubject::CosmeticCard(item);
                Self::from_confirmation(Confirmation::new("ask-buy_cosmetic", Some(subject)))
            }
            Command::MergeEnclosures { .. } => Self::from_confirmation(Confirmation::new("ask-merge_enclosures", None)),
            Command::Invest { .. } => Self::from_confirmation(Confirmation::new("ask-invest", None)),
            Command::UseTemporaryPass { .. } => {
                Self::from_confirmation(Confirmation::new("ask-use_temporary_pass", None))
            }
            Command::StartTournament => Self::from_confirmation(Confirmation::new("ask-start_tournament", None)),
            Command::FinishTurn => Self::from_confirmation(Confirmation::new("ask-finish_turn", None)),

            Command::Demolish { x, y } => {
                let subject = ConfirmationSubject::BuildingRow(Position { x, y });
                Self::from_confirmation(Confirmation::new_destructive("ask-demolish", Some(subject)))
            }
            Command::RehomeAnimal { animal } => {
                let subject = ConfirmationSubject::AnimalRow(AnimalId::new(animal));
                Self::from_confirmation(Confirmation::new_destructive("ask-rehome_animal", Some(subject)))
            }
            Command::DismissStaff { staff } => {
                let subject = ConfirmationSubject::EmployeeRow(StaffId::new(staff));
                Self::from_confirmation(Confirmation::new_destructive("ask-dismiss_staff", Some(subject)))
            }
            Command::RemoveProfile { profile } => {
                let subject = ConfirmationSubject::ProfileRow(ProfileId::new(profile));
                Self::from_confirmation(Confirmation::new_destructive("ask-remove_profile", Some(subject)))
            }
            Command::GiveUp { profile } => {
                let subject = profile.map(ProfileId::new).map(ConfirmationSubject::ProfileRow);
                Self::from_confirmation(Confirmation::new_destructive("ask-give_up", subject))
            }
            Command::CancelTournament => {
                let confirmation = Confirmation::new_destructive("ask-cancel_tournament", None);
                Self::from_confirmation(Confirmation { hides_price: true, ..confirmation })
            }

            Command::UpgradeShop { .. }
            | Command::PromoteShop { .. }
            | Command::OpenShop { .. }
            | Command::SetShopSkin { .. }
            | Command::LayPath { .. }
            | Command::DigWater { .. }
            | Command::PaintBiome { .. }
            | Command::ClearArea { .. }
            | Command::EnrichEnclosure { .. }
            | Command::FeedEnclosure { .. }
            | Command::CleanEnclosure { .. }
            | Command::BuyAnimal { .. }
            | Command::MoveAnimal { .. }
            | Command::NameAnimal { .. }
            | Command::TreatAnimal { .. }
            | Command::HireStaff { .. }
            | Command::SetTicketPrice { .. }
            | Command::StartResearch { .. }
            | Command::Wear { .. }
            | Command::TakeOff { .. }
            | Command::AddProfile { .. }
            | Command::SwitchProfile { .. }
            | Command::RenameProfile { .. }
            | Command::StoreUpdate { .. }
            | Command::StoreSnapshot { .. }
            | Command::CreateTournament { .. }
            | Command::CreateDailyChallenge { .. }
            | Command::AcceptChallenge { .. }
            | Command::SetEntryFee { .. }
            | Command::JoinTournament { .. }
            | Command::AddBot { .. }
            | Command::PickTeam { .. }
            | Command::KickEntrant { .. }
            | Command::LeaveTournament { .. }
            | Command::BeginTurn
            | Command::SettleTournament => Self::PLAIN,
        };
        debug_assert_eq!(
            presentation.confirmation.is_some(),
            command.metadata().needs_confirmation,
            "{command:?}: confirmation must be present exactly if needs_confirmation is set"
        );
        presentation
    }
}

/// Returns the button label of `command`: the message `do-<command>`, with the command's fields as arguments.
pub fn format_command_label(localizer: Localizer, command: &Command) -> String {
    let key = format!("do-{}", get_command_tag(command));
    localizer.format_with_fields(&key, command).unwrap_or_else(|| format_message!(localizer, &key))
}

/// Returns the text of `error`, preferring the message `refusal-<command>-<CODE>` if `command` has one.
pub fn format_refusal(localizer: Localizer, command: &Command, error: &GameError) -> String {
    let key = format!("refusal-{}-{}", get_command_tag(command), get_code(error));
    localizer.format_with_fields(&key, error).unwrap_or_else(|| format_description(error, localizer.0))
}

/// Returns the serialized name of `command`, such as `build_shop`.
fn get_command_tag(command: &Command) -> String {
    get_variant_tag(command, "do")
}
