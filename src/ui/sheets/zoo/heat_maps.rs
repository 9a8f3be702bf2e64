//! The sheet that selects a heat map.

use crate::query::HeatLayer;
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::block::SheetItem;
use crate::ui::builders::SheetBuilder;
use crate::ui::context::SheetContext;

pub fn build_heat_maps_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("heat_map", "heat-maps");
    for &layer in HeatLayer::ALL {
        sheet.add_row(build_heat_map_item(context, layer).with_action(Action::Overlay { layer: Some(layer) }));
    }
    sheet
}

pub fn build_heat_map_item(context: &SheetContext, layer: HeatLayer) -> SheetItem {
    let icon_name = match layer {
        HeatLayer::Footfall => "visitors",
        HeatLayer::Mood => "happy",
        HeatLayer::Litter => "clean",
    };
    SheetItem::new(create_icon(icon_name), context.localizer.format_term("heat", layer))
        .with_detail(context.localizer.format_term("heat-about", layer))
}
