import Foundation

/// Persists `PlayerSettings` in `UserDefaults`.
public struct SettingsStore {
    private enum Key {
        static let language: String = "language"
        /// The system language at the time when `language` was written.
        static let systemLanguage: String = "systemLanguage"
        static var booleanSettings: [String: WritableKeyPath<PlayerSettings, Bool>] {
            [
                "muted": \.muted, "music": \.music, "haptics": \.haptics, "reducedMotion": \.reducedMotion,
                "notifications": \.notifications,
            ]
        }
    }

    private let defaults: UserDefaults
    private let systemLanguage: Language

    /// Creates a store backed by `defaults`. `preferredLanguages` holds BCP 47 tags such as `fr-CA`, in descending
    /// order of preference.
    public init(defaults: UserDefaults, preferredLanguages: [String]) {
        self.defaults = defaults
        systemLanguage = findSystemLanguage(preferredTags: preferredLanguages)
    }

    /// Returns the stored settings, with the core's default for each missing key.
    func loadSettings() -> PlayerSettings {
        let language: Language = chooseLanguage(
            systemLanguage: systemLanguage, storedLanguage: loadLanguage(forKey: Key.language),
            storedSystemLanguage: loadLanguage(forKey: Key.systemLanguage))
        var settings: PlayerSettings = PlayerSettings(language: language)
        for (key, keyPath) in Key.booleanSettings where defaults.object(forKey: key) != nil {
            settings[keyPath: keyPath] = defaults.bool(forKey: key)
        }
        return settings
    }

    func saveSettings(_ settings: PlayerSettings) {
        defaults.set(settings.language.tag(), forKey: Key.language)
        defaults.set(systemLanguage.tag(), forKey: Key.systemLanguage)
        for (key, keyPath) in Key.booleanSettings {
            defaults.set(settings[keyPath: keyPath], forKey: key)
        }
    }

    private func loadLanguage(forKey key: String) -> Language? {
        let storedTag: String? = defaults.string(forKey: key)
        return Language.allCases.first { $0.tag() == storedTag }
    }
}
