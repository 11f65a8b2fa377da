//! Keeps `web/js/messages.d.ts` equal to the types that the page is sent.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::CreateRoom;
use super::history::{PlayedGame, Progress};
use super::practice::{Start, Today};
use super::shelf::{Catalogue, Options};
use crate::front::worker::{WorkerEffect, WorkerInput};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/js/messages.d.ts");
const REMEDY: &str = "UPDATE_TYPES=1 cargo test --lib page::types";

/// Each declaration by its type's name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let Declarations(config, found) = self;
        let is_new =
            T::output_path().is_some() && found.insert(T::ident(config), T::decl(config)).is_none();
        if is_new {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_types_of_its_messages() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Catalogue>();
    all.visit::<CreateRoom>();
    all.visit::<Options>();
    all.visit::<PlayedGame>();
    all.visit::<Progress>();
    all.visit::<Start>();
    all.visit::<Today>();
    all.visit::<WorkerEffect>();
    all.visit::<WorkerInput>();
    let declared = all.1.values().map(|type_| format!("\nexport {type_}\n"));
    let declared: String = declared.collect::<String>().replace(" \n", "\n");
    let expected = format!("// Written from the Rust types by: {REMEDY}\n{declared}");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &expected).unwrap();
    }
    assert!(
        std::fs::read_to_string(FILE).unwrap() == expected,
        "out of date: {REMEDY}"
    );
}
