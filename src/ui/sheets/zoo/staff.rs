//! The staff and employee sheets.

use crate::localization::format_message;
use crate::model::{Command, Result, Role, StaffId};
use crate::query::{Duty, StaffFigures};
use crate::scene::Tool;
use crate::ui::artwork::{create_icon, create_staff_artwork};
use crate::ui::block::{Block, Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{
    add_paged_rows, build_forecast_button, build_show_on_map_button, describe_position, format_level, get_first_name,
};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::adviser::add_obstacle_banner;
use crate::ui::units::{PERMILLE_COMPLETE, compute_permille};
use crate::zoo::staff::Employee;

pub fn build_staff_sheet(context: &SheetContext) -> SheetBuilder {
    let role_rules = &context.zoo.rules().staff.roles;
    let mut employees: Vec<&Employee> = context.zoo.roster().employees.iter().collect();
    // Unpaid employees come first, and within each group the order is by role.
    employees.sort_by_key(|employee| (!employee.is_unpaid, employee.role));
    let total_wage: i64 = employees.iter().map(|employee| role_rules[employee.role].wage).sum();

    let mut sheet = context.create_sheet("staff", "name-staff");
    sheet.add_figures([
        context.create_number_figure("staff", "staff-team", employees.len() as i64),
        context.create_number_figure("coin", "staff-wages", total_wage),
    ]);
    if employees.iter().any(|employee| employee.is_unpaid) {
        sheet.add_callout(Tone::Bad, context.get_text("staff-unpaid"));
    }
    sheet.add_heading(context.get_text("staff-hire"));
    sheet.add_rows(Role::ALL.iter().map(|&role| build_hiring_row(context, role)));
    sheet.add_heading(context.get_text("staff-team"));
    add_paged_rows(context, &mut sheet, &employees, "none-staff", |employee| build_employee_row(context, employee));
    sheet
}

fn build_hiring_row(context: &SheetContext, role: Role) -> SheetItem {
    let localizer = context.localizer;
    let command = Command::HireStaff { role };
    let hire_button = context
        .create_command_button(command.clone())
        .with_label(context.get_text("staff-hire"))
        .with_emphasis(Emphasis::Primary);
    SheetItem::new(create_staff_artwork(role), localizer.format_name(role))
        .with_detail(localizer.format_term("about", role))
        .with_value(format_message!(localizer, "staff-wage", coins = context.zoo.rules().staff.roles[role].wage))
        .with_buttons([hire_button])
        .with_buttons(build_forecast_button(context, command))
}

/// Fails with `NotFound` if no employee has `staff_id`.
pub fn build_employee_sheet(context: &SheetContext, staff_id: i32) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let employee = context.zoo.roster().find_employee(StaffId::new(staff_id))?;
    let figures = StaffFigures::from_employee(context.zoo, employee);

    let mut sheet = SheetBuilder::new(create_staff_artwork(figures.role), get_first_name(context, staff_id.into()));
    sheet
        .set_subtitle(join_details([localizer.format_name(figures.role), localizer.format_term("duty", figures.duty)]));
    if figures.duty == Duty::Unpaid {
        sheet.add_callout(Tone::Bad, context.get_text("staff-unpaid"));
    }
    add_obstacle_banner(context, &mut sheet, context.zoo.find_zone_obstacle(employee));
    sheet.add_paragraph(localizer.format_term("about", figures.role));
    sheet.add_figures([
        context.create_number_figure("check", "staff-jobs", figures.jobs_done),
        context.create_number_figure("coin", "staff-wage-label", figures.wage),
    ]);
    sheet.add_block(build_experience_meter(context, &figures));
    sheet.add_row(build_zone_row(context, &figures));
    let dismiss_button =
        context.create_command_button(Command::DismissStaff { staff: staff_id }).with_emphasis(Emphasis::Destructive);
    sheet.add_buttons([build_show_on_map_button(context, figures.position), dismiss_button]);
    Ok(sheet)
}

fn build_experience_meter(context: &SheetContext, employee: &StaffFigures) -> Block {
    let create_level_figure =
        |value: String| Figure::new(create_icon("xp"), format_level(context, employee.level), value);
    // `level_jobs[0]` is the job count that reaches level 2.
    let Some(&required_jobs) = context.zoo.rules().staff.level_jobs.get(employee.level as usize - 1) else {
        return Block::Meter {
            figure: create_level_figure(context.get_text("top-level")),
            permille: PERMILLE_COMPLETE,
        };
    };
    let remaining_jobs = format_message!(context.localizer, "staff-next", jobs = required_jobs - employee.jobs_done);
    Block::Meter {
        figure: create_level_figure(remaining_jobs),
        permille: compute_permille(employee.jobs_done, required_jobs),
    }
}

fn build_zone_row(context: &SheetContext, employee: &StaffFigures) -> SheetItem {
    let zone_button = context.create_button("do-set_staff_zone", Tool::Zone { staff: employee.id });
    let row = context.create_item("land", "staff-zone").with_buttons([zone_button]);
    let Some(zone) = employee.zone else { return row.with_detail(context.get_text("staff-anywhere")) };
    let width = zone.end.x - zone.start.x + 1;
    let height = zone.end.y - zone.start.y + 1;
    let size = format_message!(context.localizer, "area", width = width, height = height);
    let clear_button = context
        .create_command_button(Command::SetStaffZone { staff: employee.id, area: None })
        .with_label(context.get_text("staff-free"));
    row.with_detail(join_details([size, describe_position(context, zone.start)])).with_buttons([clear_button])
}

pub fn build_employee_row(context: &SheetContext, employee: &Employee) -> SheetItem {
    let figures = StaffFigures::from_employee(context.zoo, employee);
    SheetItem::new(create_staff_artwork(figures.role), get_first_name(context, figures.id.into()))
        .with_detail(join_details([context.localizer.format_name(figures.role), format_level(context, figures.level)]))
        .with_value(context.localizer.format_term("duty", figures.duty))
        .with_tone(if employee.is_unpaid { Tone::Bad } else { Tone::Plain })
        .with_action(SheetId::Employee { id: figures.id })
}
