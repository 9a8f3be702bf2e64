import XCTest
import ZooModel

/// A button, row, slider, field or switch. A row's button matches both `label` and `rowTitle > label`.
struct VisibleControl {
    var rowTitle = ""
    let label: String
    let action: Action
    var refusal: String?

    var qualifiedName: String { rowTitle.isEmpty ? label : "\(rowTitle) > \(label)" }
}

extension VisibleControl {
    fileprivate init(_ control: Control, rowTitle: String = "") {
        self.init(rowTitle: rowTitle, label: control.label, action: control.action, refusal: control.refusal)
    }
}

extension SheetItem {
    fileprivate var visibleControls: [VisibleControl] {
        let buttonControls = buttons.map { VisibleControl($0, rowTitle: title) }
        guard let action else { return buttonControls }
        return [VisibleControl(label: title, action: action, refusal: refusal)] + buttonControls
    }
}

extension Sheet {
    /// The items of all banners, rows and cards.
    var items: [SheetItem] {
        blocks.flatMap { block -> [SheetItem] in
            switch block {
            case .banner(let item), .line(let item): [item]
            case .cards(let items): items
            default: []
            }
        }
    }

    fileprivate var visibleControls: [VisibleControl] {
        let inputControls = blocks.flatMap { block -> [VisibleControl] in
            switch block {
            case .buttons(let controls), .tabs(let controls): controls.map { VisibleControl($0) }
            case .field(_, _, _, _, let submit): [VisibleControl(submit)]
            case .dial(let figure, _, _, _, _, let action): [VisibleControl(label: figure.label, action: action)]
            case .switch(let label, _, _, let action): [VisibleControl(label: label, action: action)]
            default: []
            }
        }
        let navigationControls = [back, dismiss].compactMap { $0 }.map { VisibleControl($0) }
        return inputControls + items.flatMap(\.visibleControls) + navigationControls
    }
}

extension AppDriver {
    /// The open sheet's controls, or the HUD's if no sheet is open.
    var visibleControls: [VisibleControl] {
        get throws {
            if let sheet = try model.sheet { return sheet.visibleControls }
            let hud = try hud
            let cards = [hud.guide, hud.tool, hud.overlay, hud.tournament, hud.player].compactMap { $0 }
            let buttons = (hud.dock + hud.history + [hud.recenter]).map { VisibleControl($0) }
            return cards.flatMap(\.visibleControls) + buttons
        }
    }

    func findControl(_ name: String) throws -> VisibleControl {
        let controls = try visibleControls
        guard let control = controls.first(where: { $0.label == name || $0.qualifiedName == name }) else {
            throw DriverError(message: "no control named '\(name)' in \(controls.map(\.qualifiedName))")
        }
        return control
    }

    /// Presses the controls in `names` in order, with one frame after each. Throws if one is missing or refused.
    func pressButtons(_ names: String...) throws {
        for name in names {
            let control = try findControl(name)
            if let refusal = control.refusal { throw DriverError(message: "control '\(name)' is refused: \(refusal)") }
            try model.dispatchAction(control.action)
            try advanceFrame()
        }
    }

    func submitInput(_ name: String, _ value: InputValue) throws {
        try model.dispatchAction(findControl(name).action, value: value)
        try advanceFrame()
    }

    /// Advances the game until the control `name` has no refusal, such as insufficient funds, then presses it.
    func pressWhenEnabled(_ name: String) throws {
        try waitUntil(frameIntervalMs: 5 * secondMs) { try findControl(name).refusal == nil }
        try pressButtons(name)
    }

    func setSwitch(_ option: SettingSwitch, on isOn: Bool) throws {
        try model.dispatchAction(.enter(input: .setting(option: option)), value: .switched(on: isOn))
        try advanceFrame()
    }

    func openSheet(_ sheetId: SheetId) throws {
        try model.dismissSheet()
        try model.dispatchAction(.open(sheet: sheetId))
        try advanceFrame()
    }
}
