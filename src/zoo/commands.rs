//! Validates a command into a `Plan`. Every command that moves coins does so through `plan_payment`.

use super::Zoo;
use super::time::DAY_MS;
use crate::ledger::{EntryKind, LedgerAccount};
use crate::model::{
    AnimalId, Command, EnclosureId, GameError, Plan, Position, Receipt, Result, StaffId, Stat, require, require_within,
};

impl Zoo {
    /// Validates `command` and returns the plan that executes it, without changing the zoo.
    ///
    /// # Errors
    /// `NotAllowedHere` if `command` is not a zoo command, or the reason that it is invalid. Funds are checked last,
    /// so `InsufficientFunds` means that every other check passed.
    pub fn plan_command(&self, command: &Command) -> Result<Plan<Self>> {
        let plan: Plan<Self> = match *command {
            Command::BuildShop { kind, x, y } => self.plan_build_shop(kind, Position { x, y }),
            Command::UpgradeShop { ref id } => self.plan_upgrade_shop(id),
            Command::PromoteShop { ref id } => self.plan_promote_shop(id),
            Command::OpenShop { ref id } => self.plan_open_shop(id),
            Command::LayPath { ref points } => self.plan_lay_path(points),
            Command::DigWater { area } => self.plan_dig_water(area),
            Command::PaintBiome { area, biome } => self.plan_paint_biome(area, biome),
            Command::PlaceFixture { fixture, x, y } => self.plan_place_fixture(fixture, Position { x, y }),
            Command::Demolish { x, y } => self.plan_demolish(Position { x, y }),
            Command::ClearArea { area } => self.plan_clear_area(area),
            Command::MoveBuilding { start, end } => self.plan_move_building(start, end),
            Command::BuyPlot { x, y } => self.plan_buy_plot(Position { x, y }),
            Command::BuildEnclosure { area, biome } => self.plan_build_enclosure(area, biome),
            Command::MergeEnclosures { first, second } => {
                self.plan_merge_enclosures(EnclosureId::new(first), EnclosureId::new(second))
            }
            Command::Undo => self.plan_undo(),
            Command::Redo => self.plan_redo(),
            Command::EnrichEnclosure { enclosure } => self.plan_enrich_enclosure(EnclosureId::new(enclosure)),
            Command::FeedEnclosure { enclosure } => self.plan_feed_enclosure(EnclosureId::new(enclosure)),
            Command::CleanEnclosure { enclosure } => self.plan_clean_enclosure(EnclosureId::new(enclosure)),
            Command::BuyAnimal { species, enclosure, sex } => {
                self.plan_buy_animal(species, EnclosureId::new(enclosure), sex)
            }
            Command::MoveAnimal { animal, enclosure } => {
                self.plan_move_animal(AnimalId::new(animal), EnclosureId::new(enclosure))
            }
            Command::NameAnimal { animal, ref name } => self.plan_name_animal(AnimalId::new(animal), name),
            Command::TreatAnimal { animal } => self.plan_treat_animal(AnimalId::new(animal)),
            Command::ReleaseAnimal { animal } => self.plan_release_animal(AnimalId::new(animal)),
            Command::RehomeAnimal { animal } => self.plan_rehome_animal(AnimalId::new(animal)),
            Command::HireStaff { role } => self.plan_hire_staff(role),
            Command::DismissStaff { staff } => self.plan_dismiss_staff(StaffId::new(staff)),
            Command::SetStaffZone { staff, area } => self.plan_set_staff_zone(StaffId::new(staff), area),
            Command::SetTicketPrice { price } => self.plan_set_ticket_price(price),
            Command::StartResearch { ref topic } => self.plan_start_research(topic),
            Command::ClaimGrant => self.plan_claim_grant(),
            _ => Err(GameError::NotAllowedHere),
        }?;
        Ok(plan.append_step(Self::recompute_metrics))
    }

    /// Validates and executes `command`, for callers that do not journal it. Fails as `plan_command` does.
    pub fn perform_command(&mut self, command: &Command) -> Result<Receipt> {
        let plan: Plan<Self> = self.plan_command(command)?;
        Ok(plan.execute(self))
    }

    /// Returns a plan that posts a ledger entry of `kind` for `coins` and then calls `action`. The entry may be an
    /// expense or an income. Fails if the balance does not allow it.
    pub(super) fn plan_payment(
        &self,
        kind: EntryKind,
        coins: i64,
        subject: &str,
        action: impl FnOnce(&mut Self) + 'static,
    ) -> Result<Plan<Self>> {
        self.ledger.check_balance(kind, coins)?;
        let receipt: Receipt = match kind {
            EntryKind::AnimalReleased | EntryKind::Grant => Receipt { coins, ..Receipt::default() },
            _ if kind.sign() > 0 => Receipt { refund: coins, ..Receipt::default() },
            _ => Receipt { cost: coins, ..Receipt::default() },
        };
        let subject: String = subject.to_owned();
        Ok(Plan::new(receipt, move |zoo: &mut Self| {
            zoo.ledger.post_entry(zoo.now, kind, coins, &subject);
            action(zoo);
        }))
    }

    /// The zoo's balance, in coins.
    pub fn funds(&self) -> i64 {
        self.ledger.balances[LedgerAccount::ZooFunds]
    }

    /// Returns the coins refunded for demolishing or rehoming something that cost `paid_coins`.
    pub fn compute_refund(&self, paid_coins: i64) -> i64 {
        paid_coins * self.rules.coins.refund_percent / 100
    }

    /// Credits `coins` that the player transferred from the wallet.
    pub fn receive_investment(&mut self, coins: i64) {
        self.ledger.post_entry(self.now, EntryKind::InvestmentReceived, coins, "");
        self.counters[Stat::Investments] += 1;
    }

    /// Debits `coins` for a transfer to the wallet. The caller checks the balance.
    pub fn pay_dividend(&mut self, coins: i64) {
        self.ledger.post_entry(self.now, EntryKind::DividendPaid, coins, "");
    }

    fn plan_set_ticket_price(&self, price: i32) -> Result<Plan<Self>> {
        require_within("price", price, 0..=self.rules.attendance.max_ticket.into())?;
        Ok(Plan::without_cost(move |zoo: &mut Self| zoo.ticket_price = price))
    }

    fn plan_claim_grant(&self) -> Result<Plan<Self>> {
        require(!self.is_sandbox, GameError::NotAllowedHere)?;
        let shortfall: i64 = self.rules.coins.grant - self.funds();
        // Requiring a whole day without revenue makes it unprofitable to cut a path or sell a shop for the grant.
        let is_unvisitable: bool = self.unvisitable_since.is_some_and(|start_time| self.now - start_time >= DAY_MS);
        require(shortfall > 0 && is_unvisitable, GameError::GrantNotNeeded)?;
        require(self.last_grant_day != Some(self.day()), GameError::AlreadyClaimed)?;
        self.plan_payment(EntryKind::Grant, shortfall, "", |zoo| {
            zoo.last_grant_day = Some(zoo.day());
            // Prevents spending the funds, claiming the grant and undoing the spending.
            zoo.undo_stack.clear();
        })
    }
}
