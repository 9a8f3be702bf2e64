//! Selects the UI's language at launch.

use crate::model::Language;

/// Returns the BCP 47 language subtag of `language`.
pub(crate) const fn get_language_tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::French => "fr",
    }
}

/// Returns the language of the first of the BCP 47 `tags` that the game supports, or `None` if it supports none.
pub(crate) fn find_supported_language(tags: &[String]) -> Option<Language> {
    tags.iter().find_map(|tag| {
        let subtag = tag.split(['-', '_']).next()?;
        Language::ALL.iter().copied().find(|&language| get_language_tag(language).eq_ignore_ascii_case(subtag))
    })
}

/// Returns the language that the player selected last: `stored_language`, unless the system's has changed since.
pub(crate) fn choose_language(
    system_language: Language,
    stored_language: Option<Language>,
    stored_system_language: Option<Language>,
) -> Language {
    let is_system_language_unchanged = stored_system_language == Some(system_language);
    stored_language.filter(|_| is_system_language_unchanged).unwrap_or(system_language)
}
