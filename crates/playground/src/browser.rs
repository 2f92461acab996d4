//! The one function that JavaScript sees.

use js_sys::Function;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Does a job. `progress` gets the steps so far, and the fraction that is done or else 0. Only the
/// practice page has errands to `ask` for.
#[wasm_bindgen]
#[allow(unreachable_pub, unused_variables, reason = "it is exported, and `ask` is for one page")]
pub fn answer(job: &str, progress: Function, ask: Option<Function>) -> String {
    let progress = move |now: backtracking_core::Progress| {
        let (steps, fraction) = (now.steps as f64, now.fraction.unwrap_or(0.0));
        // A fault in showing progress is no reason to lose the answer.
        _ = progress.call2(&JsValue::NULL, &steps.into(), &fraction.into());
    };
    #[cfg(feature = "practice")]
    return crate::practice::answer(job, progress, &|errand| {
        let done = ask.as_ref().and_then(|ask| ask.call1(&JsValue::NULL, &errand.into()).ok());
        done.and_then(|text| text.as_string()).unwrap_or_default()
    });
    #[cfg(not(feature = "practice"))]
    crate::answer(job, progress)
}
