//! `glue NAME.wasm FOLDER` writes `NAME_bg.wasm` and `NAME.js`, which a browser or node can import.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: glue NAME.wasm FOLDER".into());
    };
    Bindgen::new().input_path(module).web(true)?.generate(folder)?;
    Ok(())
}
