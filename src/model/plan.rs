//! The validated form of a command.

use super::Receipt;

/// A validated change to a `T`. Executing it on the state that it was validated against cannot fail.
#[must_use]
pub(crate) struct Plan<T> {
    pub receipt: Receipt,
    action: Box<dyn FnOnce(&mut T)>,
}

impl<T: 'static> Plan<T> {
    /// Creates a plan that runs `action` and returns `receipt`.
    pub fn new(receipt: Receipt, action: impl FnOnce(&mut T) + 'static) -> Self {
        Self { receipt, action: Box::new(action) }
    }

    /// Creates a plan that runs `action` and returns an empty receipt.
    pub fn without_cost(action: impl FnOnce(&mut T) + 'static) -> Self {
        Self::new(Receipt::default(), action)
    }

    /// Applies `update` to the receipt immediately.
    pub fn update_receipt(mut self, update: impl FnOnce(&mut Receipt)) -> Self {
        update(&mut self.receipt);
        self
    }

    /// Returns a plan that also runs `step`, after this plan's action.
    pub fn append_step(self, step: impl FnOnce(&mut T) + 'static) -> Self {
        Self::new(self.receipt, move |target| {
            (self.action)(target);
            step(target);
        })
    }

    /// Returns the equivalent plan for a `Parent`, from which `get_target` borrows the `T`.
    pub fn lift_to_parent<Parent: 'static>(
        self,
        get_target: impl FnOnce(&mut Parent) -> &mut T + 'static,
    ) -> Plan<Parent> {
        Plan::new(self.receipt, move |parent| (self.action)(get_target(parent)))
    }

    /// Runs the action on `target` and returns the receipt.
    pub fn execute(self, target: &mut T) -> Receipt {
        (self.action)(target);
        self.receipt
    }
}
