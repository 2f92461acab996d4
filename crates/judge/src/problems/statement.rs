//! A problem's statement, which is a text file in `statements/en` and another in `statements/ko`.
//!
//! A file is nine sections, each under a line that starts with `#`: the title with the task, the
//! input, the output, the limits, the example's input, its output, its explanation, a hint, and a
//! Python program that only reads the input.

use itertools::Itertools;

use crate::problems::problem::Problem;

/// A heading, and the text under it.
pub(crate) type Section = (&'static str, &'static str);

impl Problem {
    /// The nine sections of its statement, in Korean or else in English.
    #[doc(hidden)]
    pub fn sections(&self, in_korean: bool) -> [Section; 9] {
        let file = self.statements[usize::from(in_korean)].trim_start_matches("# ");
        let section = |text: &'static str| {
            let (heading, text) = text.split_once('\n').unwrap_or((text, ""));
            (heading.trim_end(), text.trim_matches(['\r', '\n']))
        };
        file.split("\n## ").map(section).collect_array().expect("a statement has nine sections")
    }

    /// What it asks, in a few words.
    pub fn title(&self) -> &'static str {
        self.sections(false)[0].0
    }

    /// The task, the format of the input and the output, and the limits on the input.
    pub fn statement(&self) -> String {
        self.statement_in(false)
    }

    /// The same, in Korean or else in English.
    #[doc(hidden)]
    pub fn statement_in(&self, in_korean: bool) -> String {
        let [(_, task), input, output, limits, ..] = self.sections(in_korean);
        let rules = [input, output, limits].map(|(heading, text)| format!("{heading}:\n{text}"));
        format!("{task}\n\n{}", rules.join("\n\n"))
    }
}
