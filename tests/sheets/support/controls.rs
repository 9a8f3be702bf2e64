//! Lists the items and the pressable elements of a sheet or the HUD.

use isozoo::*;

/// A button, row, slider, switch or text field that accepts a press.
#[derive(Clone, Debug)]
pub struct PressTarget {
    /// The title of the row that contains the button. Empty for every other target.
    pub row_title: String,
    pub label: String,
    pub action: Action,
    /// Why the target is disabled, or `None` if it is enabled.
    pub refusal: Option<String>,
    pub accessibility_label: String,
}

impl PressTarget {
    fn from_control(control: &Control) -> Self {
        let Control { label, action, refusal, spoken, .. } = control.clone();
        Self { row_title: String::new(), label, action, refusal, accessibility_label: spoken }
    }

    fn from_input(label: &str, action: &Action) -> Self {
        Self {
            row_title: String::new(),
            label: label.to_owned(),
            action: action.clone(),
            refusal: None,
            accessibility_label: label.to_owned(),
        }
    }

    /// Returns whether `selector` is the target's label, or `row title > label`.
    pub fn matches_selector(&self, selector: &str) -> bool {
        self.label == selector || format!("{} > {}", self.row_title, self.label) == selector
    }
}

/// Returns the banners, rows and cards of `sheet`, in display order.
pub fn list_sheet_items(sheet: &Sheet) -> Vec<&SheetItem> {
    let mut sheet_items = Vec::new();
    for block in &sheet.blocks {
        match block {
            Block::Banner { item } | Block::Line { item } => sheet_items.push(item),
            Block::Cards { items } => sheet_items.extend(items),
            _ => {}
        }
    }
    sheet_items
}

/// Returns the targets of `sheet`: its controls, then its items, then its back and dismiss buttons.
pub fn list_sheet_targets(sheet: &Sheet) -> Vec<PressTarget> {
    let mut targets: Vec<_> = sheet.blocks.iter().flat_map(list_block_targets).collect();
    targets.extend(list_sheet_items(sheet).into_iter().flat_map(list_item_targets));
    targets.extend(sheet.back.as_ref().map(PressTarget::from_control));
    targets.extend(sheet.dismiss.as_ref().map(PressTarget::from_control));
    targets
}

/// Returns the visible strips of `hud`, then the player, then the notices.
pub fn list_hud_items(hud: &Hud) -> Vec<&SheetItem> {
    let strips = [&hud.guide, &hud.tool, &hud.overlay, &hud.tournament].into_iter().flatten();
    let notices = hud.notices.iter().map(|notice| &notice.item);
    strips.chain([&hud.player]).chain(notices).collect()
}

/// Returns the readouts of `hud`, then the dock, then undo and redo.
pub fn list_hud_controls(hud: &Hud) -> Vec<&Control> {
    let readouts = [&hud.funds, &hud.wallet, &hud.clock, &hud.weather, &hud.visitors, &hud.rating];
    readouts.into_iter().chain(&hud.dock).chain(&hud.history).collect()
}

/// Returns the targets of `hud`: its items, then its controls.
pub fn list_hud_targets(hud: &Hud) -> Vec<PressTarget> {
    let item_targets = list_hud_items(hud).into_iter().flat_map(list_item_targets);
    let control_targets = list_hud_controls(hud).into_iter().map(PressTarget::from_control);
    item_targets.chain(control_targets).collect()
}

fn list_block_targets(block: &Block) -> Vec<PressTarget> {
    match block {
        Block::Buttons { controls } | Block::Tabs { controls } => {
            controls.iter().map(PressTarget::from_control).collect()
        }
        Block::Field { submit, .. } => vec![PressTarget::from_control(submit)],
        Block::Pager { previous, next, .. } => [previous, next].map(PressTarget::from_control).to_vec(),
        Block::Dial { figure, action, .. } => vec![PressTarget::from_input(&figure.label, action)],
        Block::Switch { label, action, .. } => vec![PressTarget::from_input(label, action)],
        _ => Vec::new(),
    }
}

fn list_item_targets(item: &SheetItem) -> Vec<PressTarget> {
    let mut targets = Vec::new();
    let SheetItem { title, action, refusal, spoken, .. } = item.clone();
    if let Some(action) = action {
        targets.push(PressTarget {
            row_title: String::new(),
            label: title,
            action,
            refusal,
            accessibility_label: spoken,
        });
    }
    for button in &item.buttons {
        targets.push(PressTarget { row_title: item.title.clone(), ..PressTarget::from_control(button) });
    }
    targets
}
