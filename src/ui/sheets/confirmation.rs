//! The sheet that confirms an irreversible command.

use crate::model::Command;
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::block::{Emphasis, SheetItem};
use crate::ui::builders::SheetBuilder;
use crate::ui::command_presentation::{CommandPresentation, ConfirmationSubject};
use crate::ui::context::SheetContext;
use crate::ui::sheets::player::cosmetics::{build_cosmetic_card, find_cosmetic};
use crate::ui::sheets::player::profiles::{build_profile_item, find_profile};
use crate::ui::sheets::zoo::animals::build_animal_row;
use crate::ui::sheets::zoo::enclosures::build_enclosure_row;
use crate::ui::sheets::zoo::shops::build_shop_row;
use crate::ui::sheets::zoo::staff::build_employee_row;
use crate::zoo::land::TileContent;

/// Builds the confirmation of `command`. If `command` needs none, the sheet has an empty question.
pub fn build_confirmation_sheet(context: &SheetContext, command: &Command) -> SheetBuilder {
    let mut confirm_button =
        context.create_command_button(command.clone()).with_close_on_success().with_emphasis(Emphasis::Primary);
    let mut sheet = SheetBuilder::new(create_icon("info"), confirm_button.label.clone());
    let mut question = None;
    if let Some(confirmation) = CommandPresentation::from_command(command).confirmation {
        question = context.localizer.format_with_fields(confirmation.message_key, command);
        if confirmation.is_destructive {
            sheet.artwork = create_icon("warning");
            confirm_button.emphasis = Emphasis::Destructive;
        }
        if confirmation.hides_price {
            confirm_button.price = None;
        }
        if let Some(row) = confirmation.subject.and_then(|subject| build_subject_row(context, subject)) {
            sheet.add_row(SheetItem { action: None, price: None, ..row });
        }
    }
    sheet.add_paragraph(question.unwrap_or_default());
    sheet.add_buttons([context.create_button("not-now", Action::Back), confirm_button]);
    sheet
}

/// Returns `None` if `subject` does not exist, or is a tile without a shop or an enclosure.
fn build_subject_row(context: &SheetContext, subject: ConfirmationSubject) -> Option<SheetItem> {
    let zoo = context.zoo;
    match subject {
        ConfirmationSubject::AnimalRow(animal_id) => {
            let (_, _, animal) = zoo.find_animal(animal_id).ok()?;
            Some(build_animal_row(context, animal))
        }
        ConfirmationSubject::EmployeeRow(staff_id) => {
            let employee = zoo.roster().find_employee(staff_id).ok()?;
            Some(build_employee_row(context, employee))
        }
        ConfirmationSubject::BuildingRow(position) => {
            let tile = zoo.map().find_tile(position)?;
            match zoo.map()[tile].content {
                TileContent::Shop(slot) => Some(build_shop_row(context, slot)),
                TileContent::Enclosure(slot) => Some(build_enclosure_row(context, &zoo.enclosures()[slot])),
                _ => None,
            }
        }
        ConfirmationSubject::CosmeticCard(cosmetic_id) => {
            let cosmetic = find_cosmetic(context, cosmetic_id).ok()?;
            Some(build_cosmetic_card(context, &cosmetic))
        }
        ConfirmationSubject::ProfileRow(profile_id) => {
            let profile = find_profile(context, profile_id).ok()?;
            Some(build_profile_item(context, profile))
        }
    }
}
