//! Tests that need the judge's insides: its edge cases, its dice, or a program that is a closure.

mod wrong_solutions;
