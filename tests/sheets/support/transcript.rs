//! Formats the HUD and sheets as plain text. The files in `snapshots/` record this format.

use isozoo::*;

use super::controls::{list_hud_controls, list_hud_items};

/// Separates the lines of one item.
const CONTINUATION_LINE: &str = "\n      ";

/// Formats the header of `sheet`, then each of its blocks.
pub fn format_sheet(sheet: &Sheet) -> String {
    let mut lines = vec![format!("# {} {}", sheet.title, format_artwork(&sheet.art))];
    lines.extend(sheet.subtitle.clone());
    lines.extend(sheet.blocks.iter().map(format_block));
    lines.join("\n")
}

/// Formats each control and item of `hud`, followed by its accessibility label in quotes.
pub fn format_hud(hud: &Hud) -> String {
    let mut lines = Vec::new();
    for control in list_hud_controls(hud) {
        lines.push(format!("{} \"{}\"", format_control(control), control.spoken));
    }
    for item in list_hud_items(hud) {
        lines.push(format!("- {}{CONTINUATION_LINE}\"{}\"", format_item(item), item.spoken));
    }
    lines.join("\n")
}

fn format_block(block: &Block) -> String {
    match block {
        Block::Heading { text } => format!("## {text}"),
        Block::Paragraph { text, tone } => join_present([Some(text.clone()), format_tone(*tone)], " "),
        Block::Banner { item } => format!("banner: {}", format_item(item)),
        Block::Figures { figures } => format!("figures: {}", join_formatted(figures, format_figure, " | ")),
        Block::Meter { figure, permille } => format!("meter: {} {permille}‰", format_figure(figure)),
        Block::Chart { title, bars, .. } => format!("chart: {title}: {}", format_bars(bars)),
        Block::Causes { bars } => format!("causes: {}", format_bars(bars)),
        Block::Cards { items } => join_formatted(items, |item| format!("card: {}", format_item(item)), "\n"),
        Block::Line { item } => format!("- {}", format_item(item)),
        Block::Buttons { controls } => format_controls(controls),
        Block::Tabs { controls } => format!("tabs: {}", format_controls(controls)),
        Block::Dial { figure, value, min, max, .. } => {
            format!("slider: {} ({value} in {min}..{max})", format_figure(figure))
        }
        Block::Field { label, text, submit, .. } => format!("field: {label} \"{text}\" {}", format_control(submit)),
        Block::Switch { label, detail, on, .. } => {
            let state = if *on { "on" } else { "off" };
            join_present([Some(format!("switch: {label} = {state}")), detail.clone()], CONTINUATION_LINE)
        }
        Block::Pager { text, previous, next } => {
            format!("{} {text} {}", format_control(previous), format_control(next))
        }
    }
}

fn format_item(item: &SheetItem) -> String {
    let state =
        ElementState { price: &item.price, refusal: &item.refusal, is_selected: item.selected, badge: item.badge };
    let heading_parts = [
        Some(item.title.clone()),
        format_vip_crown(item),
        item.value.as_ref().map(|value| format!("= {value}")),
        item.permille.map(|permille| format!("{permille}‰")),
        format_state(&state),
        format_tone(item.tone),
        item.action.as_ref().map(|_| "›".to_owned()),
        item.art.as_ref().map(format_artwork),
        item.mark.as_ref().map(format_artwork),
    ];
    let mut lines = vec![join_present(heading_parts, " ")];
    lines.extend(item.detail.clone());
    if !item.buttons.is_empty() {
        lines.push(format_controls(&item.buttons));
    }
    lines.join(CONTINUATION_LINE)
}

/// Returns `None` unless `item` shows a player who has both a crown and a name color.
fn format_vip_crown(item: &SheetItem) -> Option<String> {
    let player = item.player.as_ref()?;
    let crown = player.crown.as_ref()?;
    let name_color = player.colour?;
    Some(format!("{} #{name_color:06X}", format_artwork(crown)))
}

fn format_controls(controls: &[Control]) -> String {
    join_formatted(controls, format_control, " ")
}

fn format_control(control: &Control) -> String {
    let state = ElementState {
        price: &control.price,
        refusal: &control.refusal,
        is_selected: control.selected,
        badge: control.badge,
    };
    let emphasis = (control.emphasis != Emphasis::Ordinary).then(|| format!("~{}", control.emphasis));
    let parts = [Some(control.label.clone()), format_state(&state), emphasis];
    format!("[{}]", join_present(parts, " "))
}

/// The fields that `Control` and `SheetItem` have in common.
struct ElementState<'element> {
    price: &'element Option<PriceTag>,
    refusal: &'element Option<String>,
    is_selected: bool,
    badge: i32,
}

/// Returns `None` if every field of `state` has its default value.
fn format_state(state: &ElementState) -> Option<String> {
    let parts = [
        state.price.as_ref().map(format_price),
        state.is_selected.then(|| "selected".to_owned()),
        (state.badge > 0).then(|| format!("badge {}", state.badge)),
        state.refusal.as_ref().map(|reason| format!("disabled: {reason}")),
    ];
    let text = join_present(parts, "; ");
    (!text.is_empty()).then(|| format!("({text})"))
}

fn format_price(price: &PriceTag) -> String {
    let account = if price.wallet { "wallet" } else { "funds" };
    format!("{account} {}", price.text)
}

fn format_figure(figure: &Figure) -> String {
    let text = format!("{} = {}", figure.label, figure.value);
    let artwork = figure.art.as_ref().map(format_artwork);
    join_present([Some(text), format_tone(figure.tone), artwork], " ")
}

fn format_bars(bars: &[ChartBar]) -> String {
    join_formatted(bars, |bar| format!("{} = {}", bar.label, bar.value), " | ")
}

fn format_artwork(artwork: &Artwork) -> String {
    let mut parts = artwork.sprites.clone();
    parts.extend(artwork.tint.map(|tint| format!("#{tint:06X}")));
    format!("<{}>", parts.join(" "))
}

fn format_tone(tone: Tone) -> Option<String> {
    (tone != Tone::Plain).then(|| format!("~{tone}"))
}

/// Joins the `parts` that are `Some`.
fn join_present(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> String {
    let present_parts: Vec<_> = parts.into_iter().flatten().collect();
    present_parts.join(separator)
}

fn join_formatted<T>(values: &[T], format_value: impl Fn(&T) -> String, separator: &str) -> String {
    let parts: Vec<_> = values.iter().map(format_value).collect();
    parts.join(separator)
}
