//! The texts of an app's own screens and messages, from `app.ftl`.

use crate::localization::Localizer;
use crate::model::{Language, PurchaseState, StorePurchase, VIP_PRODUCT, define_enum};

define_enum! {
    /// A text that an app shows outside the HUD and the sheets, or passes to `Screen.show_message`.
    AppText {
        /// The title of the screen that creates a game.
        WelcomeTitle,
        /// The body of that screen.
        WelcomeText,
        /// The label of its name field.
        WelcomeName,
        /// The label of its button.
        WelcomeStart,
        /// The title of the screen that reports a failed launch.
        ErrorTitle,
        /// The label of the button that opens the save again.
        ErrorRetry,
        /// The label of the button that calls `set_aside_save`.
        ErrorReset,
        /// The note that `ErrorReset` deletes nothing.
        ErrorFileIsKept,
        /// The accessibility label of a slider's decrement button.
        Decrease,
        /// The accessibility label of a slider's increment button.
        Increase,
        /// The name of the reminders in the system's notification settings.
        RemindersChannel,
        /// The notification permission was denied.
        NotificationsBlocked,
        /// No installed app handles a link or a file.
        NoHandlerApp,
        /// The exported save could not be copied to the destination that the player chose.
        ExportFailed,
        /// The file that the player chose could not be read.
        ImportFailed,
        /// The store did not respond.
        StoreUnreachable,
        /// The store rejected the purchase.
        PurchaseFailed,
        /// The purchase awaits approval by a parent or a bank.
        PurchasePending,
        /// A restore found a subscription that grants VIP.
        PurchasesRestored,
        /// A restore found no such subscription.
        NothingToRestore,
        /// The atlas or the renderer could not be loaded.
        GraphicsUnavailable,
    }
}

pub(crate) fn format_app_text(text: AppText, language: Language) -> String {
    Localizer(language).format_term("app", text)
}

/// Returns the message for a restore that found `purchases`, which is `None` if the store did not respond.
pub(crate) fn classify_restored_purchases(purchases: Option<&[StorePurchase]>) -> AppText {
    let Some(purchases) = purchases else { return AppText::StoreUnreachable };
    let has_vip_in_state =
        |state| purchases.iter().any(|purchase| purchase.product == VIP_PRODUCT && purchase.state == state);
    if has_vip_in_state(PurchaseState::Active) || has_vip_in_state(PurchaseState::Grace) {
        AppText::PurchasesRestored
    } else if has_vip_in_state(PurchaseState::Pending) {
        AppText::PurchasePending
    } else {
        AppText::NothingToRestore
    }
}
