//! What a Fluent file holds.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The key of each message, with the variables that it uses.
pub fn messages(source: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let file = fluent_syntax::parser::parse(source).expect("locale files are well formed");
    file.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, variables(message.value?))),
        _ => None,
    })
}

fn variables(pattern: Pattern<&str>) -> Vec<&str> {
    let mut found = Vec::new();
    for element in pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, Vec::new()),
                Expression::Select { selector, variants } => (selector, variants),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.push(id.name);
        }
        found.extend(variants.into_iter().flat_map(|each| variables(each.value)));
    }
    found
}
