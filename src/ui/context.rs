//! The read-only input of every sheet function.

use std::fmt::Display;

use crate::game::{Profile, World};
use crate::localization::{Localizer, format_message};
use crate::model::{Command, Currency, GameError, Receipt, Result};
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::block::{Control, Figure, PriceTag, SheetItem};
use crate::ui::builders::SheetBuilder;
use crate::ui::command_presentation::{format_command_label, format_refusal};
use crate::ui::state::UiState;
use crate::zoo::Zoo;

/// The game and UI state that the HUD and the sheets are built from, with constructors for localized elements.
#[derive(Clone, Copy)]
pub struct SheetContext<'a> {
    pub world: &'a World,
    /// The visible zoo: the arena during a tournament turn, and the active profile's zoo otherwise.
    pub zoo: &'a Zoo,
    /// The active profile.
    pub profile: &'a Profile,
    pub localizer: Localizer,
    pub state: &'a UiState,
    /// The requested page of the sheet's list.
    pub page_index: usize,
    /// `None` until the player moves the sheet's slider.
    pub slider_value: Option<i64>,
}

impl<'a> SheetContext<'a> {
    pub fn new(world: &'a World, state: &'a UiState) -> Self {
        Self {
            world,
            zoo: world.visible_zoo(),
            profile: world.active_profile(),
            localizer: Localizer(state.settings.language),
            state,
            page_index: 0,
            slider_value: None,
        }
    }

    /// Returns the localized message `key`, which takes no arguments.
    pub fn get_text(&self, key: &str) -> String {
        format_message!(self.localizer, key)
    }

    /// Validates `command` without executing it. Returns the receipt that it would produce.
    pub fn check_command(&self, command: &Command) -> Result<Receipt> {
        Ok(self.world.plan_new_command(command)?.receipt)
    }

    pub fn create_sheet(&self, icon_name: &str, title_key: &str) -> SheetBuilder {
        SheetBuilder::new(create_icon(icon_name), self.get_text(title_key))
    }

    pub fn create_item(&self, icon_name: &str, title_key: &str) -> SheetItem {
        SheetItem::new(create_icon(icon_name), self.get_text(title_key))
    }

    pub fn create_figure(&self, icon_name: impl Display, label_key: &str, value: String) -> Figure {
        Figure::new(create_icon(icon_name), self.get_text(label_key), value)
    }

    pub fn create_number_figure(&self, icon_name: &str, label_key: &str, value: impl Into<i64>) -> Figure {
        self.create_figure(icon_name, label_key, self.localizer.format_number(value))
    }

    pub fn create_button(&self, label_key: &str, action: impl Into<Action>) -> Control {
        Control::new(self.get_text(label_key), action)
    }

    /// Creates the button that executes `command`, with the price and the refusal from its validation.
    pub fn create_command_button(&self, command: Command) -> Control {
        let result = self.check_command(&command);
        let cost = match &result {
            Ok(receipt) => receipt.cost - receipt.refund - receipt.coins,
            // The zoo pays a dividend into the wallet, so its shortfall is not a price for the player.
            Err(_) if command == Command::DrawDividend => 0,
            Err(GameError::InsufficientFunds { required, .. }) => *required,
            Err(_) => 0,
        };
        let price = self.create_price_tag(cost, command.metadata().currency);
        let refusal = result.err().map(|error| format_refusal(self.localizer, &command, &error));
        let label = format_command_label(self.localizer, &command);
        Control::new(label, Action::Perform { command }).with_price(price).with_refusal(refusal)
    }

    /// Creates the price tag for `cost` coins, which is negative for a payout. Returns `None` if `cost` is 0.
    pub fn create_price_tag(&self, cost: i64, currency: Currency) -> Option<PriceTag> {
        if cost == 0 {
            return None;
        }
        let text = if cost < 0 { self.localizer.format_signed(-cost) } else { self.localizer.format_number(cost) };
        let is_wallet = currency == Currency::Wallet;
        let icon = create_icon(if is_wallet { "wallet" } else { "coin" });
        Some(PriceTag { coins: cost, wallet: is_wallet, text, art: icon })
    }
}
