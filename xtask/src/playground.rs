//! Builds the playground: one HTML file that holds its styles, its scripts and its module.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Result, cargo, files, root, target};
use crate::wasm;

const MOST_BYTES: usize = 6_000_000;

/// Writes the page, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let (module, sources) = (module()?, root().join("crates/playground/page"));
    let held = elements("player", &root().join("crates/pictures/player"))?
        + &elements("playground", &sources)?
        + &element("glue.js", &read(&module.join("playground.js"))?)?
        + &element("engine.wasm.gz", &read(&module.join("playground.base64"))?)?;
    let page = assemble(&read(&sources.join("index.html"))?, &held)?;

    let path = target().join("playground/index.html");
    fs::create_dir_all(target().join("playground"))?;
    fs::write(&path, &page)?;
    println!("{}: {:.2} MB", path.display(), page.len() as f64 / 1e6);
    Ok(path)
}

/// Builds the module. Returns the folder with `playground.base64` and `playground.js`.
pub(crate) fn module() -> Result<PathBuf> {
    // Asking for a cdylib here, and not in the manifest, spares every native build from linking one.
    let words =
        "rustc --package backtrack-playground --lib --crate-type cdylib --profile playground";
    let module = wasm::compile(&mut cargo(root(), words))?.join("playground/playground.wasm");
    let folder = target().join("wasm/inline");
    // The glue takes seconds, which a change to the page alone need not wait for.
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&folder.join("playground.base64")) <= changed(&module) {
        wasm::write_glue("inline", &module, &folder)?;
    }
    Ok(folder)
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// A folder's style sheets and scripts, in the order of their names, which start with `prefix`.
fn elements(prefix: &str, folder: &Path) -> Result<String> {
    let mut paths = files(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "css" || ending == "js"));
    paths.sort();
    let named = |path: &PathBuf| {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        element(&format!("{prefix}/{name}"), &read(path)?)
    };
    paths.iter().map(named).collect()
}

/// A file as `player/loader.js` expects it. Refuses text that would end its element early or,
/// after `<!--`, could keep it from ending.
fn element(name: &str, text: &str) -> Result<String> {
    let lower = text.to_ascii_lowercase();
    match ["</script", "<!--"].into_iter().find(|mark| lower.contains(mark)) {
        Some(mark) => Err(format!("{name} holds `{mark}`, which cannot stand in a page").into()),
        None => Ok(format!("<script type=\"text/plain\" id=\"{name}\">{text}</script>\n")),
    }
}

fn assemble(template: &str, held: &str) -> Result<String> {
    let loader = read(&root().join("crates/pictures/player/loader.js"))?;
    let page = template.replace("<!-- FILES -->", &format!("{held}<script>\n{loader}</script>"));
    match page.len() {
        ..MOST_BYTES => Ok(page),
        bytes => Err(format!("the page has {bytes} bytes; it must be under {MOST_BYTES}").into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_gives_its_styles_and_scripts_by_name() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("c")).unwrap();
        for name in ["b.css", "c/d.js", "a.css", "index.html"] {
            fs::write(folder.path().join(name), name).unwrap();
        }
        let expected =
            ["a.css", "b.css", "c/d.js"].map(|name| element(&format!("page/{name}"), name));
        assert_eq!(elements("page", folder.path()).unwrap(), expected.map(Result::unwrap).concat());
    }

    #[test]
    fn a_page_that_would_not_work_is_refused() {
        for (outcome, cause) in [
            (element("a.js", "'</SCRIPT >'"), "a.js holds `</script`"),
            (element("a.js", "'<!--<script>'"), "a.js holds `<!--`"),
            (assemble("<!-- FILES -->", &" ".repeat(MOST_BYTES)), "must be under"),
        ] {
            assert!(outcome.unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
