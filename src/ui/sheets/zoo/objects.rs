//! The sheet that lists the map's objects, as an accessible alternative to the map.

use crate::ui::block::Control;
use crate::ui::builders::SheetBuilder;
use crate::ui::components::add_paged_rows;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::{ObjectTab, SheetId};
use crate::ui::sheets::zoo::animals::build_animal_row;
use crate::ui::sheets::zoo::enclosures::build_enclosure_row;
use crate::ui::sheets::zoo::shops::build_shop_row;
use crate::ui::sheets::zoo::staff::build_employee_row;
use crate::ui::sheets::zoo::visitors::build_visitor_row;
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::crowd::Visitor;

pub fn build_object_list_sheet(context: &SheetContext, selected_tab: ObjectTab) -> SheetBuilder {
    let zoo = context.zoo;
    let mut sheet = context.create_sheet("list", "objects");
    sheet.add_tabs(ObjectTab::ALL.iter().map(|&tab| {
        Control::new_tab(context.localizer.format_term("tab", tab), SheetId::Objects { tab })
            .with_selected(tab == selected_tab)
    }));
    let empty_key = &format!("none-{selected_tab}");
    match selected_tab {
        ObjectTab::Shops => {
            let slots = zoo.shops().list_slots();
            add_paged_rows(context, &mut sheet, &slots, empty_key, |&slot| build_shop_row(context, slot));
        }
        ObjectTab::Enclosures => {
            let enclosures: Vec<&Enclosure> = zoo.enclosures().values().collect();
            add_paged_rows(context, &mut sheet, &enclosures, empty_key, |enclosure| {
                build_enclosure_row(context, enclosure)
            });
        }
        ObjectTab::Animals => {
            let mut animals: Vec<&Animal> = zoo.iter_animals().collect();
            animals.sort_by_key(|animal| !animal.is_ill);
            add_paged_rows(context, &mut sheet, &animals, empty_key, |animal| build_animal_row(context, animal));
        }
        ObjectTab::Staff => {
            let employees = &zoo.roster().employees;
            add_paged_rows(context, &mut sheet, employees, empty_key, |employee| build_employee_row(context, employee));
        }
        ObjectTab::Visitors => {
            let visitors: Vec<&Visitor> = zoo.crowd().iter().map(|(_, visitor)| visitor).collect();
            add_paged_rows(context, &mut sheet, &visitors, empty_key, |visitor| build_visitor_row(context, visitor));
        }
    }
    sheet.add_buttons([
        context.create_button("gate", SheetId::Gate).with_icon("ticket"),
        context.create_button("land", SheetId::Land).with_icon("land"),
    ]);
    sheet
}
