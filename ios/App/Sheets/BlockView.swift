import SwiftUI
import ZooModel

/// Selects the view for `block`. The switch has no default, so a new `Block` case is a compile error here.
struct BlockView: View {
    let block: Block

    var body: some View {
        switch block {
        case .heading(let text):
            HeadingBlock(text: text)
        case .paragraph(let text, let tone):
            ParagraphBlock(text: text, hasCard: tone != .plain).cardTone(tone)
        case .banner(let item):
            BannerBlock(item: item).cardTone(item.tone)
        case .figures(let figures):
            FiguresBlock(figures: figures)
        case .meter(let figure, let permille):
            MeterBlock(figure: figure, permille: permille)
        case .chart(let title, let bars, let spoken):
            ChartBlock(title: title, bars: bars).accessibilitySummary(spoken)
        case .causes(let bars):
            CausesBlock(bars: bars)
        case .cards(let items):
            CardsBlock(items: items)
        case .line(let item):
            LineBlock(item: item)
        case .buttons(let controls):
            ButtonsBlock(controls: controls)
        case .tabs(let controls):
            TabsBlock(tabs: controls)
        case .dial(let figure, let value, let minimum, let maximum, let step, let action):
            DialBlock(
                figure: figure, value: value, range: DialRange(min: minimum, max: maximum, step: step),
                action: action)
        case .field(let label, let text, let maxChars, let multiline, let submit):
            FieldBlock(label: label, text: text, maxChars: maxChars, isMultiline: multiline, submitControl: submit)
        case .switch(let label, let detail, let on, let action):
            SwitchBlock(label: label, detail: detail, isOn: on, action: action)
        case .pager(let text, let previous, let next):
            PagerBlock(text: text, previous: previous, next: next)
        }
    }
}
