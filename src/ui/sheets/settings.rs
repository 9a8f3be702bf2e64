//! The settings sheet and the import warning.

use crate::localization::{Localizer, format_message};
use crate::model::Language;
use crate::ui::action::{Action, HostRequest, InputId};
use crate::ui::block::{Block, Control, Emphasis};
use crate::ui::builders::SheetBuilder;
use crate::ui::context::SheetContext;
use crate::ui::settings::SettingSwitch;
use crate::ui::sheet_id::SheetId;

pub fn build_settings_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("settings", "settings");
    sheet.add_heading(context.get_text("settings-language"));
    sheet.add_tabs(Language::ALL.iter().map(|&language| {
        let native_name = format_message!(Localizer(language), "language");
        let is_selected = language == context.state.settings.language;
        Control::new(native_name, Action::SetLanguage { language }).with_selected(is_selected)
    }));
    for &switch in SettingSwitch::ALL {
        sheet.add_block(build_setting_switch(context, switch));
    }
    sheet.add_buttons([context.create_button("vip-restore", HostRequest::RestorePurchases)]);
    sheet.add_row(
        context
            .create_item("clock", "backups")
            .with_detail(context.get_text("settings-backups"))
            .with_action(SheetId::Backups),
    );
    sheet.add_heading(context.get_text("settings-moving"));
    sheet.add_buttons([
        context.create_button("settings-export", HostRequest::ExportSave),
        context.create_button("settings-import", SheetId::Importing),
    ]);
    sheet
}

pub fn build_import_sheet(context: &SheetContext) -> SheetBuilder {
    let choose_button = context
        .create_button("import-choose", HostRequest::ImportSave)
        .with_emphasis(Emphasis::Destructive)
        .with_refusal(find_replacement_refusal(context));

    let mut sheet = context.create_sheet("warning", "settings-import");
    sheet.add_paragraph(context.get_text("import-detail"));
    sheet.add_buttons([context.create_button("not-now", Action::Back), choose_button]);
    sheet
}

/// Returns the reason that an import or a restore would be refused, if there is one.
pub fn find_replacement_refusal(context: &SheetContext) -> Option<String> {
    context.world.check_import().is_err().then(|| context.get_text("import-in-tournament"))
}

pub fn build_setting_switch(context: &SheetContext, switch: SettingSwitch) -> Block {
    Block::Switch {
        label: context.localizer.format_term("setting", switch),
        detail: context.localizer.find_message(&format!("setting-{switch}-detail"), None),
        on: context.state.settings.is_switch_on(switch),
        action: InputId::Setting { option: switch }.into(),
    }
}
