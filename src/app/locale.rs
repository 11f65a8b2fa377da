//! The two languages, and their Fluent files.
//!
//! Every key in `NAME.ftl` begins with `NAME-`, so a key finds its file and only files in use are parsed.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Files;

/// The words of the command line alone, which the static site does not carry.
#[cfg(feature = "app")]
#[derive(rust_embed::Embed)]
#[folder = "locales-app"]
struct AppFiles;

type Bundle = FluentBundle<FluentResource>;

/// Each file by its path without the extension, such as `it/matches`.
static BUNDLES: LazyLock<HashMap<String, OnceLock<Bundle>>> = LazyLock::new(|| {
    let stem = |path: &str| Some((path.strip_suffix(".ftl")?.to_owned(), OnceLock::new()));
    let paths = Files::iter();
    #[cfg(feature = "app")]
    let paths = paths.chain(AppFiles::iter());
    paths.filter_map(|path| stem(&path)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lang {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "it")]
    Italian,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::English, Lang::Italian];

    pub fn code(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Italian => "it",
        }
    }

    pub fn from_code(code: &str) -> Option<Lang> {
        Lang::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub(super) fn decimal_mark(self) -> &'static str {
        match self {
            Lang::English => ".",
            Lang::Italian => ",",
        }
    }

    pub(super) fn thousands_mark(self) -> &'static str {
        match self {
            Lang::English => ",",
            Lang::Italian => ".",
        }
    }

    /// The message `key`. A missing key or argument fails a debug build, so that tests find it.
    pub(super) fn format(self, key: &str, args: &FluentArgs) -> String {
        let found = self
            .bundle_of(key)
            .and_then(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
        debug_assert!(found.is_some(), "no message {key} in {}", self.code());
        let Some((bundle, pattern)) = found else {
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", self.code());
        text.into_owned()
    }

    fn bundle_of(self, key: &str) -> Option<&'static Bundle> {
        key.rmatch_indices('-').find_map(|(end, _)| {
            let (stem, bundle) =
                BUNDLES.get_key_value(&format!("{}/{}", self.code(), &key[..end]))?;
            Some(bundle.get_or_init(|| self.load(stem)))
        })
    }

    fn load(self, stem: &str) -> Bundle {
        let path = format!("{stem}.ftl");
        let file = Files::get(&path);
        #[cfg(feature = "app")]
        let file = file.or_else(|| AppFiles::get(&path));
        let source = file
            .map(|file| String::from_utf8_lossy(&file.data).into_owned())
            .unwrap_or_default();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable_part, errors)| {
            debug_assert!(errors.is_empty(), "{stem}.ftl: {errors:?}");
            readable_part
        });
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Terminals would show the isolation marks that Fluent puts round arguments.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    }
}
