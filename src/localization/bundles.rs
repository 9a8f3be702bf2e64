//! Embeds the Fluent files, and parses each language's on first use.

use enum_map::EnumMap;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use once_cell::sync::{Lazy, OnceCell};

use super::Localizer;
use crate::model::Language;

type Bundle = FluentBundle<FluentResource>;

/// Expands to the concatenated text of all Fluent files of `$locale`.
macro_rules! include_fluent_files {
    ($locale:literal) => {
        include_fluent_files!(
            $locale: "core", "names", "accounts", "tournaments", "scene", "app",
                "sheets", "sheets-player", "sheets-tournaments"
        )
    };
    ($locale:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/text/", $locale, "/", $file, ".ftl"))),*)
    };
}

/// Returns the messages of `language`.
pub(super) fn get_bundle(language: Language) -> &'static Bundle {
    static BUNDLES: Lazy<EnumMap<Language, OnceCell<Bundle>>> = Lazy::new(EnumMap::default);
    BUNDLES[language].get_or_init(|| parse_bundle(language))
}

fn parse_bundle(language: Language) -> Bundle {
    let (locale, source) = match language {
        Language::English => ("en", include_fluent_files!("en")),
        Language::French => ("fr", include_fluent_files!("fr")),
    };
    let language_id = locale.parse().expect("`locale` is a valid language identifier");
    let mut bundle = FluentBundle::new_concurrent(vec![language_id]);
    bundle.set_use_isolating(false);
    // `set_formatter` takes a function pointer, which cannot capture `language`.
    bundle.set_formatter(Some(match language {
        Language::English => |value, _| format_number_argument(value, Language::English),
        Language::French => |value, _| format_number_argument(value, Language::French),
    }));
    let resource = FluentResource::try_new(source.to_owned()).expect("the embedded Fluent files have valid syntax");
    bundle.add_resource(resource).expect("the embedded Fluent files have no duplicate keys");
    bundle
}

/// Returns `None` unless `value` is a number, so that Fluent applies its default format.
fn format_number_argument(value: &FluentValue<'_>, language: Language) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(Localizer(language).format_number(number.value as i64))
}
