//! A game's errors, each stated once.

/// Defines an error enum with its documentation, its `Display` and its `Explain`.
///
/// ```text
/// errors! {
///     /// Why rules or a move were refused.
///     pub enum Error in "dice" with OutOfRange {
///         NotARoll = "a roll is four faces from 1 to 6";
///         NoSuchFace(given: char) = "{given} is no face";
///         AboveStake { stake: Cents => money } = "the bet is above {stake}";
///         Hands = "a game has 1 to {most} hands", most = MAX_HANDS;
///     }
/// }
/// ```
///
/// A player reads `NotARoll` as the message `dice-error-not-a-roll`, whose arguments are the variant's fields and
/// the values named after its wording. `=> function` makes a `Text` of one that does not convert by itself.
/// `with OutOfRange` adds the variant that [`within`](super::limits::within) refuses with.
macro_rules! errors {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident in $file:literal $(with $range:ident)? {$(
            $variant:ident
            $(($($item:ident: $item_type:ty $(=> $show_item:expr)?),+))?
            $({$($field:ident: $field_type:ty $(=> $show_field:expr)?),+ $(,)?})?
            = $wording:literal $(, $extra:ident = $value:expr $(=> $show_extra:expr)?)*;
        )+}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        $visibility enum $name {
            $(
                /// A rule is outside its limits.
                $range($crate::games::$range),
            )?
            $(
                #[doc = concat!("`` ", $wording, " ``")]
                #[allow(missing_docs, reason = "the wording says what each field is")]
                $variant $(($($item_type),+))? $({$($field: $field_type),+})?,
            )+
        }

        $(impl From<$crate::games::$range> for $name {
            fn from(range: $crate::games::$range) -> $name {
                $name::$range(range)
            }
        })?

        impl std::error::Error for $name {}

        impl std::fmt::Display for $name {
            #[allow(unused_variables, reason = "a wording need not give every detail")]
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $($name::$range(range) => std::fmt::Display::fmt(range, formatter),)?
                    $($name::$variant $(($($item),+))? $({$($field),+})? => {
                        $(let $extra = $value;)*
                        write!(formatter, $wording)
                    })+
                }
            }
        }

        #[cfg(feature = "ui")]
        impl $crate::app::Explain for $name {
            fn explain(&self) -> $crate::app::Text {
                #[allow(unused_imports, reason = "it is there for the conversions")]
                use $crate::app::Text;
                match self.clone() {
                    $($name::$range(range) => $crate::app::Explain::explain(&range),)?
                    $($name::$variant $(($($item),+))? $({$($field),+})? => {
                        $(let $extra = $value;)*
                        $crate::games::common::errors::message($file, stringify!($variant))
                            $($(.with(stringify!($item), $($show_item)?($item)))+)?
                            $($(.with(stringify!($field), $($show_field)?($field)))+)?
                            $(.with(stringify!($extra), $($show_extra)?($extra)))*
                    })+
                }
            }
        }

        // A debug build fails on a message or an argument that is missing.
        #[cfg(all(test, feature = "ui"))]
        #[test]
        fn every_error_has_its_message_in_both_languages() {
            for lang in $crate::app::Lang::ALL {$(
                $crate::games::common::errors::message($file, stringify!($variant))
                    $($(.with(stringify!($item), 1))+)?
                    $($(.with(stringify!($field), 1))+)?
                    $(.with(stringify!($extra), 1))*
                    .render(lang);
            )+}
        }
    };
}
pub(crate) use errors;

/// The message `FILE-error-not-now` for the variant `NotNow`.
#[cfg(feature = "ui")]
pub(crate) fn message(file: &str, variant: &str) -> crate::app::Text {
    let mut key = format!("{file}-error");
    for letter in variant.chars() {
        key.extend(letter.is_ascii_uppercase().then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    crate::app::Text::key(key)
}
