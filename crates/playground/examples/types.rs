//! Prints the types of the JSON that Rust and the pages' scripts exchange, for TypeScript's check.
//! The scripts import them from "rust"; see `crates/tsconfig.json`.

use std::any::TypeId;
use std::collections::BTreeMap;

use backtracking_core::StepKind::{
    Call, Choose, DeadEnd, Move, Print, Reach, Return, Solution, Undo,
};
use itertools::Itertools;
use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of each type that has been met.
struct Declarations {
    config: Config,
    found: BTreeMap<TypeId, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type that we have derived has a file of its own.
        if T::output_path().is_some() && !self.found.contains_key(&TypeId::of::<T>()) {
            self.found.insert(TypeId::of::<T>(), T::decl(&self.config));
            T::visit_dependencies(self);
        }
    }
}

fn main() {
    let mut types =
        Declarations { config: Config::new().with_large_int("number"), found: BTreeMap::new() };
    types.visit::<playground::Job>();
    types.visit::<playground::Reply>();
    types.visit::<pictures::listings::Listing>();
    types.visit::<pictures::listings::Language>();
    types.visit::<playground::practice::Errand<'static>>();
    types.visit::<playground::practice::Outcome>();
    types.visit::<playground::practice::Exercise>();
    types.visit::<requests::Count>();
    types.visit::<requests::boggle::Found<'static>>();
    types.visit::<requests::board_cover::Placement>();
    types.visit::<requests::clock_sync::Total<'static>>();
    types.found.values().sorted().for_each(|declaration| println!("export {declaration}"));

    // The core knows no JSON, so a step's kind goes by its name. The player adds a step for the start.
    let kinds =
        [Choose, Undo, DeadEnd, Solution, Call, Move, Reach, Return, Print].map(|kind| kind.name());
    println!("export type Kind = \"start\" | \"{}\";", kinds.join("\" | \""));
}
